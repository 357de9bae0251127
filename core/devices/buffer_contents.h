#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "core/render/driver_program.h"
#include "core/scene/scene.h"

namespace refract {

using Words = std::vector<std::uint32_t>;

Words looseUniformWords(const DriverProgram& program, const Scene& scene);
// The `c` registers of HLSL 3.0, with room for the driver's at the start.
Words hlsl3RegisterWords(const DriverProgram& program, const Scene& scene);
// The block's members and size are those that the device at hand gave.
Words blockWords(const ReflectedBlock& block, const Scene& scene);

// How many elements the runtime-sized array of a block gets: as many as the scene gives it, or else one for each pixel.
// 0 if the block has no such array.
std::size_t openLengthOf(const ReflectedBlock& block, const Scene& scene);

// By binding.
std::map<std::int32_t, Words> counterWords(const std::vector<ReflectedOpaque>& counters, const Scene& scene);
void addCounters(Frame& frame, const std::vector<ReflectedOpaque>& counters, std::int32_t binding,
                 std::span<const std::uint32_t> words);

// The first image that can be written; null if there is none.
const ReflectedOpaque* shownImageOf(const DriverProgram& program);
// What a compute shader made, bottom row first: that image, or else the longest array of a storage block.
Picture computedPicture(const DriverProgram& program, const Scene& scene, const Frame& frame);

}  // namespace refract

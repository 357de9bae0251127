#pragma once

#include <cstdint>

#include "core/render/driver_program.h"

namespace refract {

// HLSL's registers all become bindings of descriptor set 0, each letter from its own base.
inline constexpr std::uint32_t kHlslBufferBase = 0;
inline constexpr std::uint32_t kHlslTextureBase = 128;
inline constexpr std::uint32_t kHlslStorageBase = 256;
inline constexpr std::uint32_t kHlslSamplerBase = 384;

// Has glslang give each stage the words for its text. Throws DeviceError.
void compileHlsl(DriverProgram& program);

}  // namespace refract

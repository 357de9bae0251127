#pragma once

#include <string>
#include <vector>

#include "core/translate/translation.h"

namespace refract {

// What a host needs in order to feed a program. Names are those that OpenGL's queries give, except that an array has
// no trailing `[0]`. Types are never structs or arrays, and point to constants that outlive the translation.
// Everything declared is listed; `usedBy` names the stages whose text mentions it.

// In bytes.
struct Placement {
  std::uint32_t offset = 0;
  std::uint32_t arrayStride = 0;
  std::uint32_t matrixStride = 0;
  bool rowMajor = false;
};

struct ReflectedItem {
  std::string name;
  const Type* type = nullptr;
  Precision precision = Precision::None;
  bool isArray = false;
  std::uint32_t count = 1;  // of elements; 0 for a runtime-sized array
  Stages usedBy;
  Span declaration;
};

struct ReflectedVarying : ReflectedItem {
  std::int32_t location = 0;
  std::int32_t index = 0;  // 1 for the second source of dual-source blending
  Interpolation interpolation = Interpolation::Smooth;
  Flags flags;
};

struct ReflectedValue : ReflectedItem {
  Placement placement;
  Placement hlslPlacement;  // differs only for loose uniforms
  // Where a storage block's member is an array of structs or arrays, only its element 0 is listed.
  std::uint32_t topLevelCount = 1;  // 0 if it is runtime-sized
  std::uint32_t topLevelStride = 0;
};

// A sampler, image, atomic counter or pixel local plane.
struct ReflectedOpaque : ReflectedItem {
  // Element i is element `firstElement + i` of the Vulkan descriptor array at `binding`, and HLSL register
  // `binding + firstElement + i`. For a counter, `binding` is that of its buffer.
  std::int32_t binding = 0;
  std::uint32_t firstElement = 0;
  std::uint32_t descriptorCount = 1;  // of that whole array
  Qualifiers qualifiers;              // the author's binding, offset, format and memory flags
};

struct ReflectedBlock {
  std::string name;
  std::string instanceName;
  bool isArray = false;
  std::uint32_t count = 1;
  std::int32_t binding = 0;  // Vulkan has one descriptor array there; HLSL has consecutive registers
  std::uint32_t size = 0;    // a runtime-sized array counts as empty
  Qualifiers qualifiers;
  Stages usedBy;
  Span declaration;
  std::vector<ReflectedValue> members;
};

struct ReflectedStage {
  Stage stage = Stage::Fragment;
  int version = 100;
  StageLayout layout;
  BuiltinVariables builtins;  // that its text mentions
  std::vector<ReflectedVarying> inputs;
  std::vector<ReflectedVarying> outputs;
};

struct Reflection {
  std::vector<ReflectedStage> stages;  // in the order of Stage
  std::vector<ReflectedValue> uniforms;
  std::uint32_t uniformsSize = 0;  // of the block that holds the loose uniforms
  std::uint32_t hlslUniformsSize = 0;
  std::vector<ReflectedOpaque> samplers;
  std::vector<ReflectedOpaque> images;
  std::vector<ReflectedOpaque> atomicCounters;
  std::vector<ReflectedOpaque> pixelLocalPlanes;
  std::vector<ReflectedBlock> uniformBlocks;
  std::vector<ReflectedBlock> storageBlocks;
  bool truncated = false;  // there were more than kMostReflectedItems, and the rest are missing
};

inline constexpr std::size_t kMostReflectedItems = 100'000;

// Only for a translation without errors.
Reflection reflect(const Translation& translation);

std::string toJson(const Reflection& reflection);

}  // namespace refract

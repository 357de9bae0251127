#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "core/base/enum_set.h"

namespace refract {

// In the order in which data flows through them.
enum class Stage : std::uint8_t { Vertex, TessControl, TessEvaluation, Geometry, Fragment, Compute };
using Stages = EnumSet<Stage, std::uint8_t>;
inline constexpr Stages kGraphicsStages{Stage::Vertex, Stage::TessControl, Stage::TessEvaluation, Stage::Geometry,
                                        Stage::Fragment};
inline constexpr Stages kAllStages = kGraphicsStages | Stage::Compute;

std::string_view nameOf(Stage stage);    // "fragment"
std::string_view suffixOf(Stage stage);  // "frag"
std::optional<Stage> stageWithSuffix(std::string_view suffix);

// Whose rules apply. The WebGL specs add restrictions and safety passes to those of OpenGL ES.
enum class Spec : std::uint8_t { Gles, WebGl, WebGl2 };

// What the device offers. Shaders read most of these as gl_Max* constants.
struct Limits {
  int maxVertexAttribs = 16;
  int maxVertexUniformVectors = 4096;
  int maxFragmentUniformVectors = 4096;
  int maxVaryingVectors = 32;
  int maxTextureImageUnits = 32;  // in each stage
  int maxCombinedTextureImageUnits = 96;
  int maxDrawBuffers = 8;
  int maxDualSourceDrawBuffers = 1;
  int minProgramTexelOffset = -8;
  int maxProgramTexelOffset = 7;
  int minProgramTextureGatherOffset = -32;
  int maxProgramTextureGatherOffset = 31;
  int maxImageUnits = 8;
  int maxImageUniforms = 8;   // in each stage
  int maxAtomicCounters = 8;  // in each stage
  int maxAtomicCounterBindings = 8;
  int maxAtomicCounterBufferSize = 16384;
  int maxUniformLocations = 4096;
  int maxUniformBufferBindings = 72;
  int maxStorageBufferBindings = 24;
  int maxClipDistances = 8;  // also the limit of cull distances, and of both together
  int maxSamples = 4;
  int maxViews = 4;
  int maxPixelLocalStoragePlanes = 4;
  int maxGeometryOutputVertices = 256;
  int maxGeometryInvocations = 32;
  int maxPatchVertices = 32;
  int maxTessGenLevel = 64;
  int maxComputeWorkGroupInvocations = 1024;
  int maxComputeWorkGroupCount = 65535;  // along each axis
  std::array<int, 3> maxComputeWorkGroupSize{1024, 1024, 64};
};

}  // namespace refract

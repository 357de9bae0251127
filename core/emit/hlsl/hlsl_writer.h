#pragma once

#include "core/emit/output.h"
#include "core/passes/pass.h"

namespace refract {

// The HLSL output, with an entry point `main`, from the last snapshot of the pipeline for Hlsl or Hlsl3.
TextOutput writeHlsl(const Program& program, Target target);

// The constant buffer b1 starts with DriverUniforms. What OpenGL has built in and Direct3D lacks follows, at these
// 16-byte registers.
inline constexpr int kHlslWorkGroupCountRegister = 8;  // uint3: gl_NumWorkGroups
// Direct3D cannot sample integer textures, so the shader wraps their coordinates itself. Texture register N has a uint4
// at this register plus N: the three wrap modes (0 repeat, 1 clamp, 2 mirror), and 1 if only level 0 is to be used.
inline constexpr int kHlslFirstSamplerStateRegister = 9;

// What the host puts into c0 to c2 for HLSL 3.0.
struct Hlsl3DriverConstants {
  std::array<float, 4> depthRange{0, 1, 1, 0};  // near, far, far - near
  std::array<float, 4> viewAdjust{1, 1, 0, 0};  // scales x and y, then offsets them: by half a pixel in Direct3D 9
  float frontSign = 1;                          // -1 if what Direct3D calls the back is the front
  float drawId = 0;
  float baseVertex = 0;
  float baseInstance = 0;
};

}  // namespace refract

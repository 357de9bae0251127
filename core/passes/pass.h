#pragma once

#include <cstdint>
#include <string_view>

#include "core/ast/builder.h"
#include "core/ast/verifier.h"
#include "core/base/diagnostics.h"

namespace refract {

enum class Target : std::uint8_t { Essl, Hlsl, Hlsl3, Spirv };
using Targets = EnumSet<Target, std::uint8_t>;
inline constexpr std::size_t kTargetCount = 4;

// What the driver that receives an output can do, and how the host wants extensions emulated.
struct TargetOptions {
  bool nvFramebufferFetch = false;    // ESSL: it has NV_shader_framebuffer_fetch in place of the EXT one
  bool nvDrawBuffers = false;         // ESSL: it has NV_draw_buffers in place of the EXT one
  bool nativeMultiview = false;       // ESSL: it has OVR_multiview
  bool selectViewInVertex = false;    // emulated multiview writes the layer from the vertex shader
  bool pixelLocalByImages = false;    // otherwise by framebuffer fetch, where the output has that
  bool packPixelLocalImages = false;  // 8-bit planes live in one 32-bit channel; for ESSL they always do
  bool coherentFetch = true;          // it orders overlapping fragments
  bool swapBySpecialization = false;  // SPIR-V: the swap of x and y is specialisation constant 0
  float maxPointSize = 255;           // the largest that it reports
};

struct PassContext {
  Builder& b;
  Target target;
  const TargetOptions& options;
  Diagnostics& diagnostics;  // for what the output cannot express; an error ends this output only
};

// What happens without the pass.
enum class PassRole : std::uint8_t {
  Lowering,    // the output cannot be written: never off
  Corrective,  // the output is valid, but means something else: on unless switched off
  Safety,      // on for the WebGL specs, otherwise off unless switched on
  Workaround,  // the output is right on a healthy driver: off unless switched on
};

// Each pass is defined beside its code, and listed in the pipelines of core/translate.
struct Pass {
  std::string_view name;
  std::string_view summary;  // one sentence, for users
  PassRole role = PassRole::Lowering;
  Stages stages = kAllStages;
  // Why it does not apply to this shader or output ("the shader is not ESSL 1.00"); empty if it does.
  std::string_view (*skipReason)(const ShaderInfo&, Target, const TargetOptions&) = nullptr;
  Traits triggers{};  // if there are any, and the program holds none of them, the pass is idle without being called
  Facts needs{};
  Facts gives{};             // the verifier checks these after this pass and every later one
  bool keepsPicture = true;  // of an optional pass, on a healthy driver
  bool perTarget = false;    // of a common pass: it reads PassContext::target, so targets cannot share its result
  const Program* (*run)(const Program*, PassContext&) = nullptr;
};

}  // namespace refract

#include "core/emit/essl/essl_preamble.h"

#include "core/ast/walk.h"

namespace refract::essl {
namespace {

using enum Extension;

constexpr Extensions kAlwaysEmulated{AngleMultiDraw, AngleBaseVertexBaseInstanceShaderBuiltin,
                                     AngleShaderPixelLocalStorage, WebglVideoTexture};

std::string_view behaviorOf(const ExtensionState& state, Extension extension) {
  if (state.required.has(extension)) return "require";
  if (state.warned.has(extension)) return "warn";
  return state.enabled.has(extension) ? "enable" : "disable";
}

void writeExtension(TextWriter& out, std::string_view name, std::string_view behavior) {
  out.line() << "#extension " << name << " : " << behavior;
}

// The first of two names for one feature that the driver knows. The caller ends the conditional.
void writeEither(TextWriter& out, std::string_view first, std::string_view second, std::string_view behavior) {
  out.line() << "#if defined(" << first << ')';
  writeExtension(out, first, behavior);
  out.line() << "#elif defined(" << second << ')';
  writeExtension(out, second, behavior);
}

void writeForDriver(TextWriter& out, const ShaderInfo& info, Extension extension, const TargetOptions& options) {
  const std::string_view behavior = behaviorOf(info.extensions, extension);
  if (extension == ExtShaderFramebufferFetch && options.nvFramebufferFetch) {
    writeExtension(out, nameOf(NvShaderFramebufferFetch), behavior);
  } else if (extension == ExtDrawBuffers && options.nvDrawBuffers) {
    writeExtension(out, "GL_NV_draw_buffers", behavior);
  } else if (extension == OvrMultiview || extension == OvrMultiview2) {
    if (!info.enabled(extension) || (extension == OvrMultiview && info.enabled(OvrMultiview2))) return;
    if (options.nativeMultiview) {
      writeExtension(out, nameOf(extension), behavior);
    } else if (options.selectViewInVertex && info.stage == Stage::Vertex) {
      writeEither(out, "GL_ARB_shader_viewport_layer_array", "GL_NV_viewport_array2", "require");
      out.line() << "#endif";
    }
  } else if (extension == ExtGeometryShader || extension == OesGeometryShader) {
    writeEither(out, nameOf(ExtGeometryShader), nameOf(OesGeometryShader), behavior);
    if (info.extensions.required.has(extension)) {
      out.line() << "#else";
      out.line() << "#error The driver has no geometry shader extension.";
    }
    out.line() << "#endif";
  } else if (!kAlwaysEmulated.has(extension)) {
    writeExtension(out, nameOf(extension), behavior);
  }
}

// The tree calls the functions of NVIDIA's extension; macros turn them into those of the others.
void writeInterlockExtension(TextWriter& out, const Program& program) {
  bool interlocks = false;
  forEach<BuiltinCall>(&program, Trait::MemoryBuiltin,
                       [&](const BuiltinCall& call) { interlocks |= call.builtin() == Builtin::BeginInterlock; });
  if (!interlocks) return;
  writeEither(out, "GL_NV_fragment_shader_interlock", "GL_ARB_fragment_shader_interlock", "require");
  for (const std::string_view line : {
           "#define beginInvocationInterlockNV beginInvocationInterlockARB",
           "#define endInvocationInterlockNV endInvocationInterlockARB",
           "#else",
           "#extension GL_INTEL_fragment_shader_ordering : require",
           "#define beginInvocationInterlockNV beginFragmentShaderOrderingINTEL",
           "#define endInvocationInterlockNV()",
           "#endif",
       })
    out.line() << line;
}

}  // namespace

int outputVersion(const ShaderInfo& info, const TargetOptions& options) {
  return info.version == 300 && options.pixelLocalByImages ? 310 : info.version;
}

void writeDirectives(TextWriter& out, const Program& program, const TargetOptions* options) {
  const ShaderInfo& info = *program.info;
  if (info.version > 100)
    out.line() << "#version " << (options ? outputVersion(info, *options) : info.version) << " es";
  if (!(info.extensions.warned - withImplied(info.extensions.mentioned)).empty()) writeExtension(out, "all", "warn");
  for (const Extension extension : info.extensions.mentioned) {
    if (options)
      writeForDriver(out, info, extension, *options);
    else
      writeExtension(out, nameOf(extension), behaviorOf(info.extensions, extension));
  }
  if (options) writeInterlockExtension(out, program);
  // Some drivers count a pragma as code, and refuse an #extension after it.
  if (info.invariantAll.known()) out.line() << "#pragma STDGL invariant(all)";
  out.blankLine();
}

void writeEmulationPrecisionMacro(TextWriter& out, Stage stage) {
  if (stage == Stage::Fragment) out.line() << "#if defined(GL_FRAGMENT_PRECISION_HIGH)";
  out.line() << "#define emu_precision highp";
  if (stage != Stage::Fragment) return;
  for (const std::string_view line : {"#else", "#define emu_precision mediump", "#endif"}) out.line() << line;
}

void writeStageLayouts(TextWriter& out, const ShaderInfo& info, const TargetOptions* options) {
  const StageLayout& layout = info.layout;
  const bool hasViews =
      layout.viewCount != kUnassigned && info.stage == Stage::Vertex && (!options || options->nativeMultiview);
  const bool invokes = layout.invocations > 1;
  if (hasViews || invokes || layout.earlyFragmentTests || layout.localSize[0] != kUnassigned || layout.pointMode ||
      layout.inputPrimitive != Primitive::Unspecified || layout.spacing != TessSpacing::Unspecified ||
      layout.order != TessOrder::Unspecified) {
    LayoutWriter(out.line())
        .add("num_views", hasViews ? layout.viewCount : kUnassigned)
        .add(layout.earlyFragmentTests ? "early_fragment_tests" : "")
        .add("local_size_x", layout.localSize[0])
        .add("local_size_y", layout.localSize[1])
        .add("local_size_z", layout.localSize[2])
        .add(nameOf(layout.inputPrimitive))
        .add("invocations", invokes ? layout.invocations : kUnassigned)
        .add(nameOf(layout.spacing))
        .add(nameOf(layout.order))
        .add(layout.pointMode ? "point_mode" : "")
        .finish();
    out << "in;";
  }
  if (layout.outputPrimitive != Primitive::Unspecified || layout.maxVertices != kUnassigned ||
      layout.patchVertices != kUnassigned) {
    LayoutWriter(out.line())
        .add(nameOf(layout.outputPrimitive))
        .add("max_vertices", layout.maxVertices)
        .add("vertices", layout.patchVertices)
        .finish();
    out << "out;";
  }
  // Mesa refuses several of these in one layout.
  for (const BlendEquation equation : layout.blendEquations) out.line() << "layout(" << nameOf(equation) << ") out;";
  out.blankLine();
}

}  // namespace refract::essl

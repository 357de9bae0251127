#include "core/render/driver_program.h"

#include "core/ast/statements.h"
#include "core/ast/walk.h"
#include "core/base/stack.h"
#include "core/render/native_text.h"

namespace refract {
namespace {

const Diagnostic* firstError(const std::vector<Diagnostic>& diagnostics) {
  const auto found = std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity);
  return found == diagnostics.end() ? nullptr : &*found;
}

std::optional<Failure> whyUndrawable(const Translation& translation, Route route) {
  if (const Diagnostic* error = firstError(translation.diagnostics))
    return Failure{FailureKind::Shader, error->message};
  for (const TranslatedShader& shader : translation.shaders)
    if (shader.dialect.kind == Dialect::Library)
      return Failure{
          FailureKind::Shader,
          fmt::format("'{}' is a library: it has no entry point, so there is nothing to draw", shader.file->path)};
  if (!translation.shaderFor(Stage::Compute) &&
      !(translation.shaderFor(Stage::Vertex) && translation.shaderFor(Stage::Fragment)))
    return Failure{FailureKind::Shader, "a program needs a vertex and a fragment shader, or a compute shader"};
  const TranslatedShader* fragment = translation.shaderFor(Stage::Fragment);
  if (fragment && fragment->tree->info->mentionedBuiltins.hasAny(
                      {BuiltinVariable::LastFragDepth, BuiltinVariable::LastFragStencil}))
    return Failure{FailureKind::Unsupported, "the renderer has no depth or stencil for a shader to fetch"};
  const std::optional<Target> target = targetOf(route);
  for (const TranslatedShader& shader : translation.shaders) {
    if (!target || shader.run(*target).result()) continue;
    const Diagnostic* error = firstError(shader.run(*target).diagnostics);
    return Failure{FailureKind::Unsupported,
                   error ? error->message : fmt::format("the shaders were not translated to {}", nameOf(*target))};
  }
  return std::nullopt;
}

StageCode codeOf(const Translation& translation, const TranslatedShader& shader, Route route) {
  StageCode code;
  code.stage = shader.stage();
  if (route == Route::Native) {
    code.text = nativeText(translation, shader);
  } else if (route == Route::Vulkan) {
    code.words = translation.spirv(shader).words;
  } else {
    code.text = translation.text(shader, *targetOf(route)).text;
  }
  return code;
}

std::vector<ColorOutput> colorOutputsOf(const ReflectedStage& fragment, const ShaderInfo& info) {
  std::vector<ColorOutput> outputs(1);
  if (fragment.builtins.hasAny({BuiltinVariable::FragColor, BuiltinVariable::FragData})) {
    const int count = info.enabled(Extension::ExtDrawBuffers) ? info.limits->maxDrawBuffers : 1;
    outputs.assign(count, {ImageFormat::Rgba8, 4});
  }
  bool second = fragment.builtins.hasAny({BuiltinVariable::SecondaryFragColor, BuiltinVariable::SecondaryFragData});
  for (const ReflectedVarying& output : fragment.outputs) {
    second |= output.index != 0;
    if (output.index != 0) continue;
    outputs.resize(std::max<std::size_t>(outputs.size(), output.location + output.count));
    std::fill_n(
        &outputs[output.location], output.count,
        ColorOutput{eightBitFormat(output.type->scalar), output.usedBy.empty() ? std::uint8_t{0} : output.type->rows});
  }
  outputs[0].hasSecondSource = second && outputs[0].format == ImageFormat::Rgba8;
  return outputs;
}

// Pixel local storage has become colour outputs that the shader fetches, counted down from the last, or else images.
void addPixelLocalPlanes(DriverProgram& program, const Options& options) {
  const bool hlsl = program.route == Route::Hlsl || program.route == Route::Hlsl3;
  for (ReflectedOpaque plane : program.reflection.pixelLocalPlanes) {
    ImageFormat& format = plane.qualifiers.format;
    if (!hlsl && !options.target.pixelLocalByImages) {
      program.colorOutputs.resize(options.front.limits.maxDrawBuffers);
      program.colorOutputs.rbegin()[plane.qualifiers.binding] = {format, 4};
      program.fetches = true;
      continue;
    }
    if (format == eightBitFormat(plane.type->scalar) &&
        (options.target.packPixelLocalImages || program.route == Route::Essl))
      format = format == ImageFormat::Rgba8i ? ImageFormat::R32i : ImageFormat::R32ui;
    plane.type = textureType(TypeKind::Image, scalarOf(format), TextureShape::Flat);
    program.reflection.images.push_back(std::move(plane));
    program.needsInterlock = !hlsl && options.target.coherentFetch;
  }
}

bool fetchesColor(const Program& fragment) {
  bool fetches =
      fragment.info->mentionedBuiltins.hasAny({BuiltinVariable::LastFragData, BuiltinVariable::LastFragColor}) ||
      !fragment.info->layout.blendEquations.empty();
  fragment.forEachGlobal([&](const Variable& variable) { fetches |= variable.storage == Storage::Fetched; });
  return fetches;
}

// Where only constants index the array, the planes beyond them are never written, and must not clip.
std::uint32_t clipDistanceCountOf(const Program& tree) {
  const auto isDistances = [](Expr expression) {
    const auto* reference = expression->as<VariableRef>();
    return reference && reference->variable->builtin == BuiltinVariable::ClipDistance;
  };
  std::uint32_t length = 0;
  std::uint32_t reached = 0;
  int otherUses = 0;
  onStackFor(tree.depth, [&] {
    forEach<VariableRef>(&tree, [&](const VariableRef& use) {
      if (!isDistances(&use)) return;
      length = use.type->length;
      ++otherUses;
    });
    forEach<Index>(&tree, [&](const Index& use) {
      if (!isDistances(use.base()) || !use.index()->constant) return;
      reached = std::max(reached, use.index()->constant->asUint() + 1);
      --otherUses;
    });
  });
  return otherUses > 0 ? length : reached;
}

std::variant<DriverProgram, Failure> makeDriverProgram(const Translation& translation, Route route) {
  if (auto failure = whyUndrawable(translation, route)) return *std::move(failure);
  DriverProgram program;
  program.route = route;
  program.reflection = reflect(translation);
  if (program.reflection.truncated)
    return Failure{FailureKind::Unsupported,
                   fmt::format("the shaders declare more than {} inputs", kMostReflectedItems)};
  program.swapIsSpecialized = translation.options.target.swapBySpecialization;
  const auto applies = [&](std::string_view pass) {
    return route != Route::Native && isSwitchedOn(*passNamed(pass), translation.options);
  };
  program.transposesRowMajor = applies("rewrite-row-major");
  program.floatImagesAreUint = applies("rewrite-r32f-images");
  program.viewsAreLayers = translation.options.target.selectViewInVertex;
  for (const ReflectedStage& stage : program.reflection.stages) {
    const TranslatedShader& shader = *translation.shaderFor(stage.stage);
    program.stages.push_back(codeOf(translation, shader, route));
    if (stage.stage < Stage::Fragment)
      program.clipDistances = stage.builtins.has(BuiltinVariable::ClipDistance) ? clipDistanceCountOf(*shader.tree) : 0;
    if (stage.stage != Stage::Fragment) continue;
    program.colorOutputs = colorOutputsOf(stage, *shader.tree->info);
    program.fetches = fetchesColor(*shader.tree);
    addPixelLocalPlanes(program, translation.options);
  }
  return program;
}

}  // namespace

std::variant<DriverPrograms, Failure> makeDriverPrograms(const RenderPasses& passes, Route route) {
  DriverPrograms programs;
  for (const auto& [translation, wiring] : passes) {
    auto made = makeDriverProgram(*translation, route);
    if (auto* failure = std::get_if<Failure>(&made)) {
      if (!wiring.buffer.empty() && wiring.buffer != kLastPicture)
        failure->message = fmt::format("{}: {}", wiring.buffer, failure->message);
      return std::move(*failure);
    }
    DriverProgram& program = programs.emplace_back(std::get<DriverProgram>(std::move(made)));
    program.wiring = wiring;
    if (wiring.buffer.empty()) continue;
    if (program.colorOutputs.empty() || program.colorOutputs[0].scalar() != Scalar::Float)
      return Failure{FailureKind::Unsupported,
                     fmt::format("the first output must be of floats, to be drawn into {}", wiring.buffer)};
    program.colorOutputs[0].format = wiring.eightBit ? ImageFormat::Rgba8 : ImageFormat::Rgba32f;
  }
  return programs;
}

}  // namespace refract

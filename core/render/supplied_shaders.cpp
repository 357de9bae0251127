#include "core/render/supplied_shaders.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/ast/resources.h"
#include "core/render/usual_names.h"

namespace refract {
namespace {

// For each UsualAttribute, a vec4 expression; empty where the stage has nothing of the kind.
using Sources = std::array<std::string_view, 6>;

constexpr Sources kFromMesh{
    "", "mesh_position", "(mesh_normalMatrix * mesh_normal)", "mesh_tangent", "mesh_texCoord", "mesh_color"};
constexpr Sources kFromVertices{"", "mesh_positions[gl_InvocationID]", "mesh_normals[gl_InvocationID]",
                                "", "mesh_texCoords[gl_InvocationID]", "mesh_colors[gl_InvocationID]"};
constexpr Sources kFromDomain{"", "gl_Position", "", "", "vec4(gl_TessCoord.xy, 0.0, 1.0)", "vec4(gl_TessCoord, 1.0)"};

constexpr std::string_view kTransform =
    "  gl_Position = mesh_modelViewProjection * mesh_position;\n  gl_PointSize = 16.0;\n";

// A variable as it passes between two stages, without the dimension that counts vertices.
const Type* passedType(const Variable& variable, Stage stage) {
  return isPerVertex(variable, stage) && variable.type->isArray() ? variable.type->element : variable.type;
}

// Gathers one shader's declarations and statements.
class ShaderText {
public:
  ShaderText(const Program& partner, Stage stage)
      : partner_(partner), stage_(stage), legacy_(partner.info->version == 100) {}

  std::string_view in() const { return !legacy_ ? "in" : stage_ == Stage::Vertex ? "attribute" : "varying"; }
  void declare(std::string_view text) { declarations_ += text; }
  void add(std::string_view statements) { body_ += statements; }

  void declareOther(const Variable& variable, Stage itsStage, std::string_view storage, std::string_view name) {
    const Type* type = passedType(variable, itsStage);
    const Struct* structure = type->innermost()->structure;
    if (structure) defineStructsIn(*structure);
    const bool perVertex = stage_ == Stage::TessControl && !variable.qualifiers.flags.has(Flag::Patch);
    const std::string kind = variable.isBlock() ? fmt::format("{} {}", structure->name, membersOf(*structure))
                                                : typeOf(type, variable.precision);
    declarations_ += fmt::format("{}{} {} {}{}{};\n", qualifiersOf(variable.qualifiers), legacy_ ? "varying" : storage,
                                 kind, name, perVertex ? "[]" : "", dimensionsOf(type));
  }

  // Declares an output for each of the consumer's inputs, and writes it.
  void feed(const Program& consumer, const Sources& sources, std::vector<UnfedInput>& unfed) {
    const Stage itsStage = consumer.info->stage;
    consumer.forEachGlobal([&](const Variable& input) {
      if (input.storage != Storage::Input || input.isBuiltin() || !input.mentioned) return;
      const std::string_view declaredAs = input.isBlock() ? input.type->innermost()->structure->name : input.name;
      const std::string name = input.isBlock() ? fmt::format("mesh_block{}", input.id) : std::string(input.name);
      declareOther(input, itsStage, "out", name);
      const bool perVertex = stage_ == Stage::TessControl && !input.qualifiers.flags.has(Flag::Patch);
      assign(perVertex ? name + "[gl_InvocationID]" : name, passedType(input, itsStage), input.name, sources,
             [&](std::string_view leaf) {
               if (unfed.empty() || unfed.back().name != leaf) unfed.push_back({itsStage, declaredAs, leaf});
             });
    });
  }

  bool mentions(std::string_view name) const { return body_.find(name) != std::string::npos; }

  std::string finish() const {
    std::string text = legacy_ ? "" : fmt::format("#version {} es\n", partner_.info->version);
    const Extensions asked = partner_.info->extensions.mentioned & partner_.info->extensions.enabled;
    for (const Extension extension : asked)
      if (concernsInterface(extension)) text += fmt::format("#extension {} : enable\n", nameOf(extension));
    if (stage_ == Stage::Fragment) text += legacy_ ? "precision mediump float;\n" : "precision highp float;\n";
    if (stage_ == Stage::Vertex && feature::kMultiview.extensions.hasAny(asked)) text += "layout(num_views = 2) in;\n";
    return fmt::format("{}{}void main() {{\n{}}}\n", text, declarations_, body_);
  }

private:
  static bool concernsInterface(Extension extension) {
    const Extensions wanted = feature::kIoBlocks.extensions | feature::kSampleInterpolation.extensions |
                              feature::kMultiview.extensions | feature::kGeometry.extensions |
                              feature::kTessellation.extensions | Extension::NvShaderNoperspectiveInterpolation |
                              Extension::AndroidExtensionPackEs31a;
    return wanted.has(extension);
  }

  static std::string dimensionsOf(const Type* type) {
    return type->isArray() ? fmt::format("[{}]{}", type->length, dimensionsOf(type->element)) : "";
  }

  std::string typeOf(const Type* type, Precision precision) const {
    const std::string name = nameOf(type->innermost());
    // The precisions of two stages need not agree, and an ESSL 1.00 fragment shader may lack highp.
    return precision == Precision::None || legacy_ ? name : fmt::format("{} {}", nameOf(precision), name);
  }

  std::string qualifiersOf(const Qualifiers& qualifiers) const {
    std::string text;
    if (qualifiers.location != kUnassigned) text += fmt::format("layout(location = {}) ", qualifiers.location);
    if (legacy_ && qualifiers.flags.has(Flag::Invariant)) text += "invariant ";
    if (qualifiers.interpolation != Interpolation::Unspecified)
      text += fmt::format("{} ", nameOf(qualifiers.interpolation));
    for (const Flag flag : qualifiers.flags& Flags{Flag::Centroid, Flag::Sample, Flag::Patch})
      text += fmt::format("{} ", nameOf(flag));
    return text;
  }

  std::string membersOf(const Struct& structure) const {
    std::string text = "{\n";
    for (const Field& field : structure.fields) {
      Qualifiers own = field.qualifiers;
      own.flags -= Flag::Patch;
      text += fmt::format("  {}{} {}{};\n", qualifiersOf(own), typeOf(field.type, field.precision), field.name,
                          dimensionsOf(field.type));
    }
    return text + "}";
  }

  void defineStructsIn(const Struct& structure) {
    if (std::ranges::find(defined_, &structure) != defined_.end()) return;
    defined_.push_back(&structure);
    for (const Field& field : structure.fields)
      if (const Struct* inner = field.type->innermost()->structure) defineStructsIn(*inner);
    if (!structure.isBlock) declarations_ += fmt::format("struct {} {};\n", structure.name, membersOf(structure));
  }

  template <class OnZero>
  void assign(const std::string& target, const Type* type, std::string_view name, const Sources& sources,
              const OnZero& onZero) {
    if (type->isArray()) {
      for (std::uint32_t i = 0; i < type->length; ++i)
        assign(fmt::format("{}[{}]", target, i), type->element, name, sources, onZero);
    } else if (type->isStruct()) {
      for (const Field& field : type->structure->fields)
        assign(fmt::format("{}.{}", target, field.name), field.type, field.name, sources, onZero);
    } else {
      const std::string_view source = sources[static_cast<std::size_t>(usualAttribute(name, type))];
      if (source.empty()) onZero(name);
      body_ += fmt::format("  {} = {}({});\n", target, nameOf(type), source.empty() ? "0" : source);
    }
  }

  const Program& partner_;
  Stage stage_;
  bool legacy_;
  std::vector<const Struct*> defined_;
  std::string declarations_;
  std::string body_;
};

std::string finishVertexShader(ShaderText& text) {
  text.add(kTransform);
  text.declare("uniform mat4 mesh_modelViewProjection;\n");
  if (text.mentions("mesh_normalMatrix")) text.declare("uniform mat4 mesh_normalMatrix;\n");
  for (const std::string_view attribute :
       {"mesh_position", "mesh_normal", "mesh_tangent", "mesh_texCoord", "mesh_color"})
    if (text.mentions(attribute)) text.declare(fmt::format("{} vec4 {};\n", text.in(), attribute));
  return text.finish();
}

std::string finishFragmentShader(ShaderText& text, const Program& partner) {
  const bool legacy = partner.info->version == 100;
  if (!legacy) text.declare("out vec4 mesh_pixel;\n");
  text.add(fmt::format("  {} = vec4(mesh_shade, 1.0);\n", legacy ? "gl_FragColor" : "mesh_pixel"));
  return text.finish();
}

constexpr std::string_view kPlainShade = "  vec3 mesh_shade = vec3(0.95, 0.9, 0.85) * (gl_FrontFacing ? 1.0 : 0.6);\n";

}  // namespace

std::string vertexShaderFor(const Program& consumer, std::vector<UnfedInput>& unfed) {
  ShaderText text(consumer, Stage::Vertex);
  // ESSL 1.00 lets gl_FragCoord and gl_PointCoord be invariant only if these are.
  if (consumer.info->version == 100 &&
      std::ranges::any_of(consumer.items(), [](Stmt item) { return item->is<Requalification>(); }))
    text.declare("invariant gl_Position;\ninvariant gl_PointSize;\n");
  text.feed(consumer, kFromMesh, unfed);
  return finishVertexShader(text);
}

std::string vertexShaderBeforeSuppliedControl(const Program& evaluation) {
  ShaderText text(evaluation, Stage::Vertex);
  text.declare("out vec4 mesh_positions, mesh_normals, mesh_texCoords, mesh_colors;\n");
  text.add(
      "  mesh_positions = mesh_position;\n  mesh_normals = mesh_normalMatrix * mesh_normal;\n"
      "  mesh_texCoords = mesh_texCoord;\n  mesh_colors = mesh_color;\n");
  return finishVertexShader(text);
}

std::string controlShaderFor(const Program& evaluation, std::vector<UnfedInput>& unfed) {
  ShaderText text(evaluation, Stage::TessControl);
  const int corners = evaluation.info->layout.inputPrimitive == Primitive::Triangles ? 3 : 4;
  text.declare(fmt::format("layout(vertices = {}) out;\n", corners));
  text.declare("in vec4 mesh_positions[], mesh_normals[], mesh_texCoords[], mesh_colors[];\n");
  text.feed(evaluation, kFromVertices, unfed);
  text.add(
      "  gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;\n"
      "  gl_TessLevelOuter[0] = gl_TessLevelOuter[1] = gl_TessLevelOuter[2] = gl_TessLevelOuter[3] = 8.0;\n"
      "  gl_TessLevelInner[0] = gl_TessLevelInner[1] = 8.0;\n");
  return text.finish();
}

std::string evaluationShaderFor(const Program& control, const Program* consumer, std::vector<UnfedInput>& unfed) {
  ShaderText text(control, Stage::TessEvaluation);
  const int corners = control.info->layout.patchVertices;
  const auto corner = [&](int i) { return fmt::format("gl_in[{}].gl_Position", std::min(i, corners - 1)); };
  if (corners == 4) {
    text.declare("layout(quads) in;\n");
    text.add(
        fmt::format("  gl_Position = mix(mix({}, {}, gl_TessCoord.x), mix({}, {}, gl_TessCoord.x), gl_TessCoord.y);\n",
                    corner(0), corner(1), corner(2), corner(3)));
  } else {
    text.declare("layout(triangles) in;\n");
    text.add(fmt::format("  gl_Position = {} * gl_TessCoord.x + {} * gl_TessCoord.y + {} * gl_TessCoord.z;\n",
                         corner(0), corner(1), corner(2)));
  }
  if (consumer) text.feed(*consumer, kFromDomain, unfed);
  return text.finish();
}

std::string fragmentShaderFor(const Program& producer) {
  ShaderText text(producer, Stage::Fragment);
  text.add(kPlainShade);
  EnumSet<UsualAttribute> shown;
  producer.forEachGlobal([&](const Variable& output) {
    if (output.storage != Storage::Output || output.isBuiltin() || !output.written) return;
    const UsualAttribute meaning = usualAttribute(output.name, output.type);
    std::string factor;
    if (meaning == UsualAttribute::TexCoord) {
      factor = fmt::format("0.85 + 0.15 * mod(floor({0}.x * 8.0) + floor({0}.y * 8.0), 2.0)", output.name);
    } else if (meaning == UsualAttribute::Color && output.type->rows >= 3) {
      factor = fmt::format("{}.rgb", output.name);
    } else if (meaning == UsualAttribute::Normal && output.type->rows >= 3) {
      factor = fmt::format("0.3 + 0.7 * max(dot(normalize({}.xyz), vec3(0.36, 0.48, 0.8)), 0.0)", output.name);
    }
    if (factor.empty() || shown.has(meaning)) return;
    shown |= meaning;
    text.declareOther(output, producer.info->stage, "in", output.name);
    text.add(fmt::format("  mesh_shade *= {};\n", factor));
  });
  return finishFragmentShader(text, producer);
}

std::string plainFragmentShader(const Program& sibling) {
  ShaderText text(sibling, Stage::Fragment);
  text.add(kPlainShade);
  return finishFragmentShader(text, sibling);
}

}  // namespace refract

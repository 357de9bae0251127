#include "core/emit/hlsl/signature.h"

#include <algorithm>

#include "core/emit/hlsl/model3_constants.h"

namespace refract::hlsl {
namespace {

// One location's worth of an input or output.
struct Leaf {
  std::int32_t location = 0;
  std::string path;  // to it from its static global
  const Type* type = nullptr;
  Qualifiers qualifiers;
};

class SignatureBuilder {
public:
  explicit SignatureBuilder(Context& c) : c_(c) {}

  Signature build() {
    c_.program.forEachGlobal([&](const Variable& global) {
      if (!isInSignature(c_, global)) return;
      std::int32_t location = global.slot.location + std::max<std::int32_t>(global.qualifiers.index, 0);
      addLeaves(global.storage == Storage::Input ? inputs_ : outputs_, global.type,
                std::string(c_.names.nameOf(global)), global.qualifiers, location);
    });
    std::ranges::stable_sort(inputs_, {}, &Leaf::location);
    std::ranges::stable_sort(outputs_, {}, &Leaf::location);

    if (c_.isModel3) {
      c_.stage == Stage::Vertex ? addModel3VertexFields() : addModel3FragmentFields();
      return std::move(signature_);
    }
    if (c_.stage == Stage::Vertex) addVertexFields();
    if (c_.stage == Stage::Fragment) addFragmentFields();
    // What the rasteriser makes up has to follow what it interpolates.
    std::vector<const Variable*> builtins = c_.usedBuiltins();
    std::ranges::sort(builtins, {}, [](const Variable* each) {
      const bool interpolated = each->builtin == BuiltinVariable::PointCoord || each->type->isArray();
      return std::pair(!interpolated || each->type->scalar != Scalar::Float, each->builtin);
    });
    for (const Variable* builtin : builtins) addBuiltin(*builtin);
    return std::move(signature_);
  }

private:
  void addLeaves(std::vector<Leaf>& leaves, const Type* type, const std::string& path, const Qualifiers& qualifiers,
                 std::int32_t& location) {
    if (type->isStruct()) {
      for (std::uint32_t i = 0; i < type->structure->fields.size(); ++i) {
        const Field& field = type->structure->fields[i];
        // Only the members of a block that is no array can have locations of their own.
        if (field.qualifiers.location != kUnassigned && !path.ends_with(']')) location = field.qualifiers.location;
        const std::string member =
            fmt::format("{}{}{}", path, path.empty() ? "" : ".", c_.names.nameOf(*type->structure, i));
        addLeaves(leaves, field.type, member, type->structure->isBlock ? field.qualifiers : qualifiers, location);
      }
    } else if (type->isArray() || type->isMatrix()) {
      for (std::uint32_t i = 0; i < indexCount(type); ++i)
        addLeaves(leaves, indexedType(type), fmt::format("{}[{}]", path, i), qualifiers, location);
    } else {
      leaves.push_back({location++, path, type, qualifiers});
    }
  }

  // A field is called like its global, or else after its location.
  std::string_view fieldName(const Leaf& leaf) {
    const std::size_t end = leaf.path.find_first_of(".[");
    if (end == std::string::npos) return leaf.path;
    return c_.ownName(fmt::format("{}At{}", std::string_view(leaf.path).substr(0, end), leaf.location));
  }

  static std::string modifiersOf(const Leaf& leaf) {
    const Qualifiers& of = leaf.qualifiers;
    if (of.interpolation == Interpolation::Flat || leaf.type->isInteger()) return "nointerpolation ";
    return fmt::format("{}{}{}", of.interpolation == Interpolation::NoPerspective ? "noperspective " : "",
                       of.flags.has(Flag::Centroid) ? "centroid " : "", of.flags.has(Flag::Sample) ? "sample " : "");
  }

  void addField(const Leaf& leaf, bool isInput, const std::string& type, std::string_view swizzle,
                std::string_view semantic) {
    const std::string_view name = fieldName(leaf);
    (isInput ? signature_.inputs : signature_.outputs)
        .push_back({fmt::format("{} {} : {}{}", type, name, semantic, leaf.location),
                    isInput ? fmt::format("{} = input.{}{};", leaf.path, name, swizzle)
                            : fmt::format("output.{}{} = {};", name, swizzle, leaf.path)});
  }

  void addWideField(const Leaf& leaf, bool isInput, const std::string& modifiers, std::string_view semantic) {
    addField(leaf, isInput, modifiers + std::string(basicName(vectorType(leaf.type->scalar, 4))),
             leaf.type->rows < 4 ? firstComponents(leaf.type->rows) : "", semantic);
  }

  void addVaryings(const std::vector<Leaf>& leaves, bool isInput) {
    std::int32_t next = 0;
    for (const Leaf& leaf : leaves) {
      for (; next < leaf.location; ++next) {
        const std::string filler =
            fmt::format("float4 {} : TEXCOORD{}", c_.ownName(fmt::format("unused{}", next)), next);
        (isInput ? signature_.inputs : signature_.outputs).push_back({filler, {}});
      }
      addWideField(leaf, isInput, modifiersOf(leaf), "TEXCOORD");
      ++next;
    }
  }

  const Variable* find(BuiltinVariable builtin) const {
    const auto found = std::ranges::find(c_.usedBuiltins(), builtin, &Variable::builtin);
    return found == c_.usedBuiltins().end() ? nullptr : *found;
  }
  bool uses(BuiltinVariable builtin) const { return find(builtin) != nullptr; }

  void addVertexFields() {
    for (const Leaf& leaf : inputs_) addField(leaf, true, std::string(basicName(leaf.type)), {}, "TEXCOORD");
    // Drawing upside down keeps gl_FragCoord.y and dFdy right with no correction.
    const std::string_view transfer =
        "output.gl_Position = float4(gl_Position.x, -gl_Position.y, 0.5 * (gl_Position.z + gl_Position.w), "
        "gl_Position.w);";
    signature_.outputs.push_back(
        {"float4 gl_Position : SV_Position", std::string(uses(BuiltinVariable::Position) ? transfer : "")});
    addVaryings(outputs_, false);
  }

  void addFragmentFields() {
    const bool perSample = uses(BuiltinVariable::SamplePosition);
    std::string transfer;
    if (uses(BuiltinVariable::FragCoord))
      transfer = "gl_FragCoord = float4(input.gl_FragCoord.xyz, 1.0 / input.gl_FragCoord.w);\n";
    if (perSample) transfer += "gl_SamplePosition = frac(input.gl_FragCoord.xy);";
    signature_.inputs.push_back(
        {fmt::format("{}float4 gl_FragCoord : SV_Position", perSample ? "sample " : ""), transfer});
    addVaryings(inputs_, true);
    for (const Leaf& leaf : outputs_) addField(leaf, false, std::string(basicName(leaf.type)), {}, "SV_Target");
  }

  // Point sprites overwrite every TEXCOORD input, so varyings go by another name.
  void addModel3Varyings(const std::vector<Leaf>& leaves, bool isInput) {
    for (const Leaf& leaf : leaves) {
      addField(leaf, isInput, std::string(basicName(leaf.type)), {}, "NORMAL");
      if (isInput && leaf.qualifiers.flags.has(Flag::Centroid)) signature_.inputs.back().declaration += "_centroid";
    }
  }

  void addModel3VertexFields() {
    for (const Leaf& leaf : inputs_) addField(leaf, true, std::string(basicName(leaf.type)), {}, "TEXCOORD");
    std::string transfer;
    if (uses(BuiltinVariable::Position)) {
      transfer = fmt::format(
          "output.gl_Position.xy = float2(gl_Position.x, -gl_Position.y) * {0}.xy + {0}.zw * gl_Position.w;\n"
          "output.gl_Position.zw = float2(0.5 * (gl_Position.z + gl_Position.w), gl_Position.w);\n"
          "output.gl_ClipDepth = gl_Position.zw;",
          c_.ownName("refract_viewAdjust"));
    }
    signature_.outputs = {{"float4 gl_Position : POSITION", transfer}, {"float2 gl_ClipDepth : TANGENT", {}}};
    addModel3Varyings(outputs_, false);
    if (uses(BuiltinVariable::PointSize))
      signature_.outputs.push_back({"float gl_PointSize : PSIZE", "output.gl_PointSize = gl_PointSize;"});
  }

  void addModel3FragmentFields() {
    addModel3Varyings(inputs_, true);
    // VPOS is the pixel's corner, and has neither z nor w.
    if (uses(BuiltinVariable::FragCoord)) {
      signature_.inputs.push_back(
          {"float2 gl_FragCoord : VPOS", "gl_FragCoord.xy = floor(input.gl_FragCoord.xy) + 0.5;"});
      signature_.inputs.push_back(
          {"float2 gl_ClipDepth : TANGENT",
           fmt::format("gl_FragCoord.w = 1.0 / input.gl_ClipDepth.y;\n"
                       "gl_FragCoord.z = {0}.x + {0}.z * (0.5 * input.gl_ClipDepth.x * gl_FragCoord.w + 0.5);",
                       depthRangeName(c_))});
    }
    if (uses(BuiltinVariable::PointCoord)) addPointCoord("TEXCOORD0");
    if (uses(BuiltinVariable::FrontFacing)) {
      signature_.inputs.push_back(
          {"float gl_FrontFacing : VFACE",
           fmt::format("gl_FrontFacing = (input.gl_FrontFacing > 0.0) == ({}.x >= 0.0);", c_.ownName("refract_draw"))});
    }
    // A pixel shader has to write the first colour.
    if (outputs_.empty() || outputs_[0].location != 0)
      signature_.outputs.push_back({fmt::format("float4 {} : COLOR0", c_.ownName("unused0")), {}});
    for (const Leaf& leaf : outputs_) addWideField(leaf, false, {}, "COLOR");
    if (uses(BuiltinVariable::FragDepth))
      signature_.outputs.push_back({"float gl_FragDepth : DEPTH",
                                    fmt::format("output.gl_FragDepth = {};", find(BuiltinVariable::FragDepth)->name)});
  }

  void addPointCoord(std::string_view semantic) {
    signature_.inputs.push_back({fmt::format("float2 gl_PointCoord : {}", semantic),
                                 "gl_PointCoord = float2(input.gl_PointCoord.x, 1.0 - input.gl_PointCoord.y);"});
  }

  void addSystemValue(const Variable& builtin, std::string_view type, std::string_view semantic,
                      std::string_view element = {}) {
    const std::string declaration = fmt::format("{} {} : {}", type, builtin.name, semantic);
    if (builtin.storage == Storage::Input) {
      signature_.inputs.push_back({declaration, fmt::format("{0}{1} = input.{0};", builtin.name, element)});
    } else {
      signature_.outputs.push_back({declaration, fmt::format("output.{0} = {0}{1};", builtin.name, element)});
    }
  }

  void addDistances(const Variable& builtin, std::string_view semantic) {
    const bool isInput = builtin.storage == Storage::Input;
    for (std::uint32_t first = 0; first < builtin.type->length; first += 4) {
      const std::uint32_t count = std::min(builtin.type->length - first, 4U);
      const std::string name = fmt::format("{}{}", builtin.name, first / 4);
      SignatureField field{
          fmt::format("{} {} : {}{}", basicName(vectorType(Scalar::Float, count)), name, semantic, first / 4), {}};
      for (std::uint32_t i = 0; i < count; ++i) {
        const std::string global = fmt::format("{}[{}]", builtin.name, first + i);
        const std::string part = count == 1 ? name : fmt::format("{}.{}", name, "xyzw"[i]);
        field.transfer +=
            isInput ? fmt::format("{} = input.{};\n", global, part) : fmt::format("output.{} = {};\n", part, global);
      }
      (isInput ? signature_.inputs : signature_.outputs).push_back(std::move(field));
    }
  }

  void addBuiltin(const Variable& builtin) {
    using enum BuiltinVariable;
    switch (builtin.builtin) {
      case VertexId: return addSystemValue(builtin, "uint", "SV_VertexID");
      case InstanceId: return addSystemValue(builtin, "uint", "SV_InstanceID");
      case PointSize: return addSystemValue(builtin, "float", "PSIZE");
      case ClipDistance: return addDistances(builtin, "SV_ClipDistance");
      case CullDistance: return addDistances(builtin, "SV_CullDistance");
      case PrimitiveId: return addSystemValue(builtin, "uint", "SV_PrimitiveID");
      case Layer: return addSystemValue(builtin, "uint", "SV_RenderTargetArrayIndex");
      case FrontFacing: return addSystemValue(builtin, "bool", "SV_IsFrontFace");
      case SampleId: return addSystemValue(builtin, "uint", "SV_SampleIndex");
      case SampleMask: return addSystemValue(builtin, "uint", "SV_Coverage", "[0]");
      case FragDepth: return addSystemValue(builtin, "float", "SV_Depth");
      case WorkGroupId: return addSystemValue(builtin, "uint3", "SV_GroupID");
      case LocalInvocationId: return addSystemValue(builtin, "uint3", "SV_GroupThreadID");
      case GlobalInvocationId: return addSystemValue(builtin, "uint3", "SV_DispatchThreadID");
      case LocalInvocationIndex: return addSystemValue(builtin, "uint", "SV_GroupIndex");
      case PointCoord: return addPointCoord("POINTCOORD");
      case SamplePosition:
        if (!uses(SampleId)) signature_.inputs.push_back({"uint gl_SampleID : SV_SampleIndex", {}});
        return;
      case SampleMaskIn:
      case HelperInvocation: return addCoverage(builtin.builtin);
      default: return;
    }
  }

  // A helper invocation is one that covers no sample.
  void addCoverage(BuiltinVariable asking) {
    const bool helper = uses(BuiltinVariable::HelperInvocation);
    if (helper && asking == BuiltinVariable::SampleMaskIn) return;
    c_.needsModel5 = true;
    std::string transfer = uses(BuiltinVariable::SampleMaskIn) ? "gl_SampleMaskIn[0] = input.gl_SampleMaskIn;\n" : "";
    if (helper) transfer += "gl_HelperInvocation = input.gl_SampleMaskIn == 0u;";
    signature_.inputs.push_back({"uint gl_SampleMaskIn : SV_Coverage", transfer});
  }

  Context& c_;
  std::vector<Leaf> inputs_;
  std::vector<Leaf> outputs_;
  Signature signature_;
};

}  // namespace

Signature signatureOf(Context& c) { return SignatureBuilder(c).build(); }

}  // namespace refract::hlsl

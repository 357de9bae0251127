#include "tests/support/builtin_callers.h"

#include <fmt/core.h>

#include <set>

namespace refract::test {
namespace {

struct Family {
  unsigned n;
  unsigned m;
  Scalar g;
};

const Type* typeOf(const TypePattern& pattern, Family family) {
  const Scalar scalar = pattern.anyScalar ? family.g : pattern.scalar;
  if (pattern.kind == TypeKind::AtomicCounter) return kAtomicCounter;
  if (pattern.kind == TypeKind::YuvStandard) return kYuvStandard;
  if (pattern.kind != TypeKind::Vector) return textureType(pattern.kind, scalar, pattern.shape, pattern.shadow);
  const auto size = [&](unsigned letter) {
    if (letter < TypePattern::kOneToFourN) return letter;
    if (letter == TypePattern::kTwoToFourM) return family.m;
    return letter == TypePattern::kTwoToFourN ? std::max(family.n, 2U) : family.n;
  };
  return basicType(scalar, size(pattern.columns), size(pattern.rows));
}

class Caller {
public:
  explicit Caller(const Overload& overload) : overload_(overload) {
    for (const unsigned n : {1, 2, 4})
      for (const unsigned m : {2, 3})
        for (const Scalar g : {Scalar::Float, Scalar::Int, Scalar::Uint}) addCall({n, m, g});
  }

  std::string shader(Stage stage) const {
    const Availability& availability = overload_.availability;
    const bool onlyOld = std::ranges::none_of(allExtensions(), [&](const ExtensionInfo& each) {
      return availability.extensions.has(each.extension) && each.lastVersion > 100;
    });
    const bool old = availability.lastVersion == 100 || (!availability.inCore(320) && onlyOld);
    if (old && stage != Stage::Vertex && stage != Stage::Fragment) return {};

    std::string text = old ? "" : "#version 320 es\n";
    const Extensions forSamplers{Extension::ArbTextureRectangle, Extension::WebglVideoTexture, Extension::ExtYuvTarget};
    for (const Extension extension : availability.extensions | forSamplers)
      text += fmt::format("#extension {} : enable\n", nameOf(extension));
    if (stage == Stage::Compute) text += "layout(local_size_x = 1) in;\n";
    if (stage == Stage::TessControl) text += "layout(vertices = 3) out;\n";
    if (stage == Stage::Geometry) text += "layout(points) in; layout(points, max_vertices = 1) out;\n";
    text += "precision mediump float;\n";
    for (const std::string& declaration : declarations_) text += declaration;
    text += "void main() {\n";
    for (const std::string& call : calls_) text += call;
    return text + "}\n";
  }

private:
  void addCall(Family family) {
    std::string call = std::string(overload_.name) + "(";
    for (std::size_t i = 0; i < overload_.parameterCount; ++i) call += (i > 0 ? ", " : "") + argument(i, family);
    call += ")";
    if (overload_.result.kind != TypeKind::Void)
      call = global("result", typeOf(overload_.result, family)) + " = " + call;
    calls_.insert(call + ";\n");
  }

  std::string argument(std::size_t index, Family family) {
    const TypePattern& pattern = overload_.parameters[index];
    const Type* type = typeOf(pattern, family);
    const Builtin builtin = overload_.builtin;
    if (pattern.length != 0) return "ivec2[4](ivec2(0), ivec2(1), ivec2(2), ivec2(3))";
    if (type == kYuvStandard) return "itu_709";
    if (type->isOpaque()) return global("opaque", type, layoutOf(type) + "uniform highp");
    if (index == 0 && isInterpolation(builtin)) return global("varied", type, "in");
    if (index == 0 && isMemoryAtomic(builtin)) {
      declarations_.insert("layout(std430) buffer Memory { int memory_int; uint memory_uint; };\n");
      return "memory_" + nameOf(type);
    }
    // Offsets and components must be constant.
    if (isTextureLookup(builtin) && index > 1 && type->isInteger()) return nameOf(type) + "(1)";
    return global("value", type);
  }

  static std::string layoutOf(const Type* type) {
    if (type->isSampler()) return {};
    if (type == kAtomicCounter) return "layout(binding = 0) ";
    const std::array formats{"r32f", type->isImage() ? "r32i" : "rgba8i", "r32ui"};
    const auto scalar = static_cast<std::size_t>(type->scalar);
    return fmt::format("layout(binding = {}, {}) ", scalar, formats[scalar]);
  }

  std::string global(std::string_view role, const Type* type, std::string_view qualifiers = {}) {
    std::string name = fmt::format("{}_{}", role, type->name.substr(type->name.find_first_not_of('_')));
    declarations_.insert(fmt::format("{} {} {};\n", qualifiers, type->name, name));
    return name;
  }

  const Overload& overload_;
  std::set<std::string> declarations_;
  std::set<std::string> calls_;
};

}  // namespace

std::vector<ShaderSource> builtinCallers() {
  std::vector<ShaderSource> shaders;
  for (const Overload& overload : allOverloads()) {
    if (overload.builtin >= Builtin::BeginInterlock) continue;
    const Caller caller(overload);
    for (const Stage stage : overload.availability.stages - Stage::TessEvaluation) {
      // Only texture lookups differ by stage.
      if (overload.availability.stages == kAllStages && stage != Stage::Fragment &&
          !(stage == Stage::Vertex && isTextureLookup(overload.builtin)))
        continue;
      if (std::string text = caller.shader(stage); !text.empty()) shaders.push_back({"call", std::move(text), stage});
    }
  }
  return shaders;
}

}  // namespace refract::test

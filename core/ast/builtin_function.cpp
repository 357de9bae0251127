#include "core/ast/builtin_function.h"

#include <fmt/core.h>

#include <vector>

namespace refract {
namespace {

// The values that the letters of an overload's patterns have taken so far.
struct Bindings {
  unsigned n = 0;
  unsigned m = 0;
  std::optional<Scalar> g;

  bool bindSize(std::uint8_t pattern, unsigned size) {
    if (pattern < TypePattern::kOneToFourN) return pattern == size;
    if (size == 1 && pattern != TypePattern::kOneToFourN) return false;
    unsigned& letter = pattern == TypePattern::kTwoToFourM ? m : n;
    if (letter == 0) letter = size;
    return letter == size;
  }

  unsigned sizeOf(std::uint8_t pattern) const {
    if (pattern < TypePattern::kOneToFourN) return pattern;
    return pattern == TypePattern::kTwoToFourM ? m : n;
  }

  Scalar scalarOf(const TypePattern& pattern) const { return pattern.anyScalar && g ? *g : pattern.scalar; }
};

// The type that the parameter takes for this argument, or null.
const Type* bind(const TypePattern& pattern, const Type* argument, bool withConversions, Bindings& bindings) {
  if (argument->isArray() && argument->length != pattern.length) return nullptr;
  if (argument->isArray() != (pattern.length != 0)) return nullptr;
  const Type* type = argument->isArray() ? argument->element : argument;
  if (pattern.anyScalar && !bindings.g && type->scalar != Scalar::Bool) bindings.g = type->scalar;
  const bool sameScalar = type->scalar == bindings.scalarOf(pattern);

  if (pattern.kind != TypeKind::Vector) {
    const bool sameTexture = type->shape == pattern.shape && type->shadow == pattern.shadow;
    return type->kind == pattern.kind && sameTexture && sameScalar ? argument : nullptr;
  }
  if (!type->isBasic() || !bindings.bindSize(pattern.rows, type->rows) ||
      !bindings.bindSize(pattern.columns, type->columns))
    return nullptr;
  if (sameScalar) return argument;
  const Type* wanted = withScalar(type, bindings.scalarOf(pattern));
  return withConversions && !pattern.written && convertsImplicitly(argument, wanted) ? wanted : nullptr;
}

std::string describe(const TypePattern& pattern) {
  const std::string_view g = pattern.anyScalar ? "g" : "";
  switch (pattern.kind) {
    case TypeKind::Void: return "void";
    case TypeKind::AtomicCounter: return nameOf(kAtomicCounter);
    case TypeKind::YuvStandard: return nameOf(kYuvStandard);
    case TypeKind::Vector: break;
    default:
      return fmt::format("{}{}", g, textureType(pattern.kind, pattern.scalar, pattern.shape, pattern.shadow)->name);
  }
  constexpr std::array kGeneric{"genType", "genIType", "genUType", "genBType"};
  constexpr std::array kVectors{"vec", "ivec", "uvec", "bvec"};
  const auto scalar = static_cast<std::size_t>(pattern.scalar);
  if (pattern.columns != 1) return "mat";
  if (pattern.rows == TypePattern::kOneToFourN) return kGeneric[scalar];
  if (pattern.rows > TypePattern::kOneToFourN) return kVectors[scalar];
  return fmt::format("{}{}{}", g, vectorType(pattern.scalar, pattern.rows)->name,
                     pattern.length != 0 ? fmt::format("[{}]", pattern.length) : "");
}

}  // namespace

std::span<const Overload* const> overloadsOf(Builtin builtin) {
  static const auto kByBuiltin = [] {
    std::array<std::vector<const Overload*>, static_cast<std::size_t>(Builtin::EndInterlock) + 1> lists;
    for (const Overload& overload : allOverloads())
      lists[static_cast<std::size_t>(overload.builtin)].push_back(&overload);
    return lists;
  }();
  return kByBuiltin[static_cast<std::size_t>(builtin)];
}

bool convertsImplicitly(const Type* from, const Type* to) {
  if (!from->isInteger() || !to->isBasic() || from->rows != to->rows || to->isMatrix()) return false;
  return to->scalar == Scalar::Float || (from->scalar == Scalar::Int && to->scalar == Scalar::Uint);
}

std::optional<Signature> match(const Overload& overload, ListRef<const Type*> arguments, bool withConversions) {
  if (arguments.size() != overload.parameterCount) return std::nullopt;
  Signature signature{.result = kVoid};
  Bindings bindings;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    signature.parameters[i] = bind(overload.parameters[i], arguments[i], withConversions, bindings);
    if (!signature.parameters[i]) return std::nullopt;
  }
  if (const TypePattern& result = overload.result; result.kind == TypeKind::Vector)
    signature.result =
        basicType(bindings.scalarOf(result), bindings.sizeOf(result.columns), bindings.sizeOf(result.rows));
  return signature;
}

std::string describe(const Overload& overload) {
  std::string text = fmt::format("{} {}(", describe(overload.result), overload.name);
  for (std::size_t i = 0; i < overload.parameterCount; ++i) {
    if (i > 0) text += ", ";
    if (overload.parameters[i].written) text += isMemoryAtomic(overload.builtin) ? "inout " : "out ";
    text += describe(overload.parameters[i]);
  }
  return text + ')';
}

}  // namespace refract

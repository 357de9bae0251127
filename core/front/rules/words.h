#pragma once

#include <span>
#include <string_view>

#include "core/ast/builtin_function.h"
#include "core/ast/shader_info.h"
#include "core/ast/symbols.h"
#include "core/base/function_ref.h"

namespace refract::front {

// clang-format off
enum class Keyword : std::uint8_t {
  None, Reserved, Type, Struct, Precision, True, False, YuvStandard,
  If, Else, For, While, Do, Switch, Case, Default, Break, Continue, Discard, Return,
  // Qualifiers from here on.
  Layout, Const,
  Attribute, Varying, Uniform, Buffer, Shared, In, Out, InOut,
  Lowp, Mediump, Highp,            // in the order of Precision
  Smooth, Flat, NoPerspective,     // of Interpolation
  Centroid, Sample, Patch, Invariant, Precise, Coherent, Volatile, Restrict, ReadOnly, WriteOnly,  // of Flag
};
// clang-format on

constexpr bool isQualifier(Keyword keyword) { return keyword >= Keyword::Layout; }

// What the language makes of a word, in any version.
struct Word {
  std::string_view text;
  Keyword keyword = Keyword::None;
  Availability availability{};  // of the keyword
  // The versions in which it cannot be a name even though it is no keyword.
  std::uint16_t reservedFrom = Availability::kNever;
  std::uint16_t reservedUntil = Availability::kNever;
  const Type* type = nullptr;
  std::span<const Overload> overloads{};
  std::span<const BuiltinVariableInfo> variables{};
  const BuiltinConstantInfo* constant = nullptr;
};

const Word* findWord(std::string_view text);
void forEachWord(FunctionRef<void(const Word&)> visit);

struct Binding;

// What a word means in one shader, at the point that the parser has reached.
struct Meaning {
  Keyword keyword = Keyword::None;
  bool perhapsDeclared = false;  // in text that was skipped after an error
  const Word* word = nullptr;
  Binding* binding = nullptr;
  Variable* builtin = nullptr;      // once it has been looked up
  std::uint32_t missingInItem = 0;  // the top-level item in which it was last reported as undeclared
};

Meaning meaningOf(std::string_view text, const ShaderInfo& info);

}  // namespace refract::front

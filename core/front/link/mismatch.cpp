#include "core/front/link/mismatch.h"

#include <optional>
#include <string>

#include "core/ast/resources.h"

namespace refract::front {
namespace {

// One of the two things compared: a variable, or a member somewhere inside it.
struct Side {
  const Type* type;
  Precision precision;
  const Qualifiers& qualifiers;
  Span span;
};

Side sideOf(const Field& field) { return {field.type, field.precision, field.qualifiers, field.span}; }
Side sideOf(const Variable& variable, const Type* type) {
  return {type, variable.precision, variable.qualifiers, linkSymbolOf(variable).span};
}

// Reads as "NAME + member is `later` in one stage, but `earlier` in the other".
struct Difference {
  std::string earlier;
  std::string later;
  Span earlierSpan{};
  Span laterSpan{};
  std::string member{};
};
using Found = std::optional<Difference>;

template <class Value, class Describe>
Found compare(const Value& earlier, const Value& later, const Describe& describe) {
  if (earlier == later) return std::nullopt;
  return Difference{std::string(describe(earlier)), std::string(describe(later))};
}

template <class Enum>
Found compareWords(Enum earlier, Enum later) {
  return compare(earlier, later, [](Enum value) { return fmt::format("'{}'", nameOf(value)); });
}

// With Enum{}, which is Unspecified, standing for `usual`.
template <class Enum>
Found compareWords(Enum earlier, Enum later, Enum usual) {
  return compareWords(earlier == Enum{} ? usual : earlier, later == Enum{} ? usual : later);
}

Found compareFlag(bool earlier, bool later, std::string_view word) {
  return compare(earlier, later, [&](bool set) { return fmt::format("{}{}", set ? "" : "not ", word); });
}

Found compareNumbers(std::int32_t earlier, std::int32_t later, std::string_view word) {
  return compare(earlier, later, [&](std::int32_t number) {
    return number == kUnassigned ? fmt::format("without a {}", word) : fmt::format("at {} {}", word, number);
  });
}

Found compareIfBothGiven(std::int32_t earlier, std::int32_t later, std::string_view word) {
  return earlier == kUnassigned || later == kUnassigned ? std::nullopt : compareNumbers(earlier, later, word);
}

// Types of two stages are never identical if they hold a struct or an array. This looks at all but their members.
bool sameOutline(const Type* a, const Type* b) {
  if (a->isArray() && b->isArray()) return a->length == b->length && sameOutline(a->element, b->element);
  return a == b || (a->isStruct() && b->isStruct() && a->structure->name == b->structure->name);
}

struct Rules {
  bool precision = false;
  bool varying = false;
};

Found compareSides(const Side& earlier, const Side& later, Rules rules);

Found compareMembers(const Struct& earlier, const Struct& later, Rules rules) {
  for (std::size_t i = 0; i < std::min(earlier.fields.size(), later.fields.size()); ++i) {
    const Field& a = earlier.fields[i];
    const Field& b = later.fields[i];
    if (a.name != b.name)
      return Difference{fmt::format("with '{}' there", a.name),
                        fmt::format("declared with '{}' as member {}", b.name, i + 1), a.span, b.span};
    Found found = compareSides(sideOf(a), sideOf(b), rules);
    if (!found) continue;
    found->member = fmt::format(".{}{}", b.name, found->member);
    return found;
  }
  return compare(earlier.fields.size(), later.fields.size(), [](std::size_t count) {
    return fmt::format("declared with {} member{}", count, count == 1 ? "" : "s");
  });
}

Found compareQualifiers(const Qualifiers& a, const Qualifiers& b, Rules rules) {
  if (rules.varying) {
    if (Found found = compareFlag(a.flags.has(Flag::Patch), b.flags.has(Flag::Patch), "'patch'")) return found;
    if (Found found = compareNumbers(a.location, b.location, "location")) return found;
    return compareWords(a.interpolation, b.interpolation, Interpolation::Smooth);
  }
  if (Found found = compareIfBothGiven(a.location, b.location, "location")) return found;
  if (Found found = compareIfBothGiven(a.binding, b.binding, "binding")) return found;
  if (Found found = compareIfBothGiven(a.offset, b.offset, "offset")) return found;
  if (Found found = compareWords(a.format, b.format)) return found;
  return compareWords(a.packing, b.packing, Packing::Shared);
}

Found compareSides(const Side& earlier, const Side& later, Rules rules) {
  Found found = compareQualifiers(earlier.qualifiers, later.qualifiers, rules);
  if (!found && !sameOutline(earlier.type, later.type)) found = compareWords(earlier.type, later.type);
  if (!found && rules.precision) found = compareWords(earlier.precision, later.precision);
  const Struct* structure = later.type->innermost()->structure;
  // A block's own order only matters through its members.
  if (!found && !(structure && structure->isBlock))
    found = compareWords(earlier.qualifiers.matrixOrder, later.qualifiers.matrixOrder, MatrixOrder::ColumnMajor);
  if (!found && structure) found = compareMembers(*earlier.type->innermost()->structure, *structure, rules);
  if (found && !found->laterSpan.known()) {
    found->earlierSpan = earlier.span;
    found->laterSpan = later.span;
  }
  return found;
}

void report(const Found& found, Declared earlier, Declared later, const Linkage& linkage) {
  if (!found) return;
  const Symbol& symbol = linkSymbolOf(*later.variable);
  const bool placed = found->laterSpan.known();
  linkage
      .refuse(placed ? found->laterSpan : symbol.span, "'{}{}' is {} in the {} shader, but {} in the {} shader",
              symbol.name, found->member, found->later, nameOf(later.stage), found->earlier, nameOf(earlier.stage))
      .note(placed ? found->earlierSpan : linkSymbolOf(*earlier.variable).span,
            fmt::format("the {} shader declares it here", nameOf(earlier.stage)));
}

}  // namespace

const Type* typePerVertex(Declared varying) {
  const Type* type = varying.variable->type;
  return type->isArray() && isPerVertex(*varying.variable, varying.stage) ? type->element : type;
}

void checkVaryingsAgree(Declared output, Declared input, const Linkage& linkage) {
  const Variable& a = *output.variable;
  const Variable& b = *input.variable;
  Found found = compareSides(sideOf(a, typePerVertex(output)), sideOf(b, typePerVertex(input)), {.varying = true});
  if (!found && linkage.info().version == 100) {
    // The pragma speaks only of outputs, so only the vertex shader's counts.
    const bool invariant = a.qualifiers.flags.has(Flag::Invariant) || linkage.info().invariantAll.known();
    found = compareFlag(invariant, b.qualifiers.flags.has(Flag::Invariant), "'invariant'");
  }
  report(found, output, input, linkage);
}

void checkUniformsAgree(Declared earlier, Declared later, const Linkage& linkage) {
  const Variable& a = *earlier.variable;
  const Variable& b = *later.variable;
  const Rules rules{.precision = !b.isBlock() || linkage.info().isWebGl()};
  Found found = compareSides(sideOf(a, a.type), sideOf(b, b.type), rules);
  if (!found) found = compareFlag(!a.name.empty(), !b.name.empty(), "given an instance name");
  report(found, earlier, later, linkage);
}

}  // namespace refract::front

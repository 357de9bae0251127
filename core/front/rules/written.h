#pragma once

#include <span>

#include "core/ast/statements.h"
#include "core/front/rules/words.h"
#include "core/front/token.h"

namespace refract::front {

// The parts of declarations as the parser found them, before the rules have judged them.

// clang-format off
enum class LayoutId : std::uint8_t {
  Location, Binding, Offset, Index, Packing, MatrixOrder, Format, Depth, Yuv, NonCoherent,
  LocalSizeX, LocalSizeY, LocalSizeZ, Invocations, MaxVertices, Vertices, NumViews, Primitive, Spacing, Order,
  PointMode, EarlyFragmentTests, BlendSupport,
};
// clang-format on
using LayoutIds = EnumSet<LayoutId, std::uint32_t>;

struct LayoutItem {
  LayoutId id = LayoutId::Location;
  std::int32_t value = 0;  // the number after `=`, or the enumerator that the name stands for
  std::string_view name;
  Span span;
};

struct WrittenQualifiers {
  Qualifiers values;
  Keyword storage = Keyword::None;
  Precision precision = Precision::None;
  bool isConst = false;
  std::span<const Token* const> keywords;
  std::span<const LayoutItem> layout;

  // Of the first keyword in that range.
  const Token* find(Keyword first, Keyword last) const {
    for (const Token* token : keywords)
      if (const Keyword keyword = token->identifier->meaning->keyword; first <= keyword && keyword <= last)
        return token;
    return nullptr;
  }
  const Token* find(Keyword keyword) const { return find(keyword, keyword); }
  Span spanOf(LayoutId id) const {
    for (const LayoutItem& item : layout)
      if (item.id == id) return item.span;
    return {};
  }
};

struct WrittenType {
  WrittenQualifiers qualifiers;
  const Type* type = kErrorType;
  Span span;                  // without the qualifiers
  Struct* defined = nullptr;  // if a struct was defined on the spot
};

struct WrittenDeclarator {
  const Token* name = nullptr;    // null for a parameter or block without one
  const Type* type = kErrorType;  // with the declarator's own array sizes
  Span span;                      // of the name, or else of the type
};

}  // namespace refract::front

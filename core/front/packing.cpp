#include "core/front/packing.h"

#include <algorithm>
#include <array>
#include <functional>
#include <numeric>
#include <vector>

#include "core/ast/symbols.h"

namespace refract::front {
namespace {

// The heights of the rectangles to be placed, for each width from 1 to 4.
using Rectangles = std::array<std::vector<std::int64_t>, 5>;

void addRectangles(const Type* type, Rectangles& rectangles) {
  if (type->components == 0) return;
  const Type* base = type->innermost();
  const auto length = static_cast<std::int64_t>(type->flatLength());
  if (base->isStruct()) {
    for (std::int64_t i = 0; i < length; ++i)
      for (const Field& field : base->structure->fields) addRectangles(field.type, rectangles);
    return;
  }
  // A matrix takes the room of the smallest square one that holds it, and a mat2 two whole rows.
  const std::size_t side = std::max(base->rows, base->columns);
  if (base->isMatrix())
    rectangles[side == 2 ? 4 : side].push_back(length * static_cast<std::int64_t>(side));
  else
    rectangles[side].push_back(length);
}

std::int64_t sum(const std::vector<std::int64_t>& heights) { return std::reduce(heights.begin(), heights.end()); }

}  // namespace

bool packsInto(ListRef<const Type*> types, std::int64_t rows) {
  std::int64_t components = 0;
  for (const Type* type : types) components += type->components;
  // No variable takes more rows than it has components.
  if (components <= rows || components > rows * 4) return components <= rows;

  Rectangles rectangles;
  for (const Type* type : types) addRectangles(type, rectangles);
  for (std::vector<std::int64_t>& heights : rectangles) std::ranges::sort(heights, std::greater{});

  // The free rows of each pair of columns, then of each column, stay in one piece.
  const std::int64_t belowWide = rows - sum(rectangles[4]) - sum(rectangles[3]);
  std::array<std::int64_t, 2> pairs{belowWide, belowWide};
  for (const std::int64_t height : rectangles[2]) pairs[height <= pairs[0] ? 0 : 1] -= height;
  if (pairs[1] < 0) return false;

  std::array columns{pairs[0], pairs[0], pairs[1], pairs[1] + sum(rectangles[3])};
  for (const std::int64_t height : rectangles[1]) {
    std::ranges::sort(columns);
    auto* tightest = std::ranges::lower_bound(columns, height);
    if (tightest == columns.end()) return false;
    *tightest -= height;
  }
  return true;
}

}  // namespace refract::front

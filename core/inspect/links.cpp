#include "core/inspect/links.h"

#include <algorithm>

namespace refract {

const Node* nodeAt(const Program& tree, std::uint32_t offset) {
  const auto holdsOffset = [&](const Node* child) { return child && child->span.contains({offset, offset + 1}); };
  for (const Node* node = &tree;;) {
    const auto inner = std::ranges::find_if(node->children(), holdsOffset);
    if (inner == node->children().end()) return node == &tree ? nullptr : node;
    node = *inner;
  }
}

std::vector<Mapping> stretchesFrom(std::span<const Mapping> map, Span source) {
  Span smallest;
  for (const Mapping& stretch : map)
    if (source.known() && stretch.source.contains(source) && (!smallest.known() || smallest.contains(stretch.source)))
      smallest = stretch.source;
  std::vector<Mapping> found;
  std::ranges::copy_if(map, std::back_inserter(found),
                       [&](const Mapping& stretch) { return smallest.known() && stretch.source == smallest; });
  return found;
}

Span sourceAt(std::span<const Mapping> map, std::uint32_t position) {
  const Mapping* innermost = nullptr;
  for (const Mapping& stretch : map)
    if (stretch.begin <= position && position < stretch.end &&
        (!innermost || stretch.end - stretch.begin <= innermost->end - innermost->begin))
      innermost = &stretch;
  return innermost ? innermost->source : Span();
}

}  // namespace refract

#pragma once

#include <algorithm>
#include <cstdint>

namespace refract {

// A range of bytes in a SourceSet, where all files share one space of offsets. Offset 0 is in no file.
struct Span {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;

  constexpr bool known() const { return begin != 0; }
  constexpr bool contains(Span other) const { return begin <= other.begin && other.end <= end; }
  constexpr Span start() const { return {begin, begin}; }
  constexpr Span after() const { return {end, end}; }
  constexpr bool operator==(const Span&) const = default;
};

constexpr Span join(Span first, Span last) {
  if (!first.known()) return last;
  if (!last.known()) return first;
  return {std::min(first.begin, last.begin), std::max(first.end, last.end)};
}

}  // namespace refract

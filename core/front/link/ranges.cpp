#include "core/front/link/ranges.h"

#include <utility>

namespace refract::front {

const Variable* Ranges::claim(std::int64_t first, std::int64_t count, const Variable& owner) {
  const auto next = byEnd_.upper_bound(first);
  if (next != byEnd_.end() && next->second.first < first + count) return next->second.owner;
  byEnd_.emplace_hint(next, first + count, Claim{first, &owner});
  return nullptr;
}

std::int64_t Ranges::takeFree(std::int64_t count) {
  for (auto claim = byEnd_.upper_bound(next_); claim != byEnd_.end() && claim->second.first < next_ + count; ++claim)
    next_ = claim->first;
  return std::exchange(next_, next_ + count);
}

}  // namespace refract::front

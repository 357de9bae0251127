#pragma once

#include <cstdint>
#include <span>

namespace refract::test {

// Deals out a random list as decisions. Every decision has its simplest outcome at 0, which is also what an exhausted
// list gives, so shrinking the list shrinks what is made from it.
class Choices {
public:
  explicit Choices(std::span<const std::uint8_t> numbers) : rest_(numbers) {}

  std::size_t below(std::size_t count) {
    if (rest_.empty()) return 0;
    const std::size_t number = rest_.front();
    rest_ = rest_.subspan(1);
    return number % count;
  }
  bool oneIn(std::size_t count) { return below(count) == count - 1; }
  template <class Range>
  auto among(const Range& items) {
    return items[below(std::size(items))];
  }

private:
  std::span<const std::uint8_t> rest_;
};

}  // namespace refract::test

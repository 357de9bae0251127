#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <span>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace refract {

// Hands out memory that lives as long as the arena does. No destructor is ever run.
class Arena {
public:
  static constexpr std::size_t kAlignment = 8;

  Arena() = default;
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;

  void* allocate(std::size_t bytes) {
    bytes = (bytes + kAlignment - 1) & ~(kAlignment - 1);
    if (bytes > static_cast<std::size_t>(end_ - next_)) grow(bytes);
    return std::exchange(next_, next_ + bytes);
  }

  template <class T, class... Args>
  T* make(Args&&... args) {
    static_assert(std::is_trivially_destructible_v<T> && alignof(T) <= kAlignment);
    return new (allocate(sizeof(T))) T{std::forward<Args>(args)...};
  }

  template <class T>
  std::span<T> makeArray(std::size_t count) {
    static_assert(std::is_trivially_destructible_v<T> && alignof(T) <= kAlignment);
    T* first = static_cast<T*>(allocate(sizeof(T[1]) * count));
    std::uninitialized_value_construct_n(first, count);
    return {first, count};
  }

  template <class Range>
  auto copy(const Range& items) {
    const auto result = makeArray<std::remove_cvref_t<decltype(*items.begin())>>(items.size());
    std::copy(items.begin(), items.end(), result.begin());
    return result;
  }

  std::string_view copyText(std::string_view text) { return {copy(text).data(), text.size()}; }

  std::size_t bytesUsed() const { return reserved_ - static_cast<std::size_t>(end_ - next_); }

private:
  void grow(std::size_t atLeast);

  std::byte* next_ = nullptr;
  std::byte* end_ = nullptr;
  std::size_t reserved_ = 0;
  std::vector<std::unique_ptr<std::byte[]>> blocks_;
};

}  // namespace refract

#pragma once

#include <initializer_list>
#include <span>
#include <vector>

namespace refract {

// A list parameter: a span that also takes a braced list. Do not store one past the call.
template <class T>
class ListRef : public std::span<const T> {
public:
  ListRef() = default;
  ListRef(std::initializer_list<T> items) : std::span<const T>(items.begin(), items.size()) {}
  ListRef(const std::vector<T>& items) : std::span<const T>(items) {}
  ListRef(std::span<const T> items) : std::span<const T>(items) {}
  ListRef(std::span<T> items) : std::span<const T>(items) {}
};

}  // namespace refract

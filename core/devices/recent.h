#pragma once

#include <algorithm>
#include <list>
#include <utility>

namespace refract {

// Keeps the values that were asked for last.
template <class Key, class Value>
class Recent {
public:
  explicit Recent(std::size_t capacity) : capacity_(capacity) {}

  // The value for `key`, which `make()` gives if it is not kept.
  template <class Make>
  Value& get(const Key& key, const Make& make) {
    const auto found = std::ranges::find(entries_, key, &std::pair<Key, Value>::first);
    if (found != entries_.end()) {
      entries_.splice(entries_.begin(), entries_, found);
    } else {
      if (entries_.size() == capacity_) entries_.pop_back();
      entries_.emplace_front(key, make());
    }
    return entries_.front().second;
  }

  template <class Predicate>
  void dropKeys(const Predicate& isStale) {
    entries_.remove_if([&](const auto& entry) { return isStale(entry.first); });
  }

private:
  std::size_t capacity_;
  std::list<std::pair<Key, Value>> entries_;
};

}  // namespace refract

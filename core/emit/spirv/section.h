#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <span>
#include <spirv/unified1/spirv.hpp>
#include <string_view>

#include "core/base/list_ref.h"

namespace refract::spirv {

using Word = std::uint32_t;
using Id = Word;  // 0 is none
using Words = ListRef<Word>;

// A growing run of instructions.
class Section {
public:
  void add(spv::Op op, Words operands, Words more = {}) {
    const std::size_t count = 1 + operands.size() + more.size();
    Word* next = extend(count);
    *next++ = headerOf(op, count);
    for (const Word word : operands) *next++ = word;
    for (const Word word : more) *next++ = word;
  }
  void add(spv::Op op, Words before, std::string_view text, Words after = {});
  void append(const Section& other) { std::ranges::copy(other.words(), extend(other.size_)); }
  void clear() { size_ = 0; }

  std::uint32_t size() const { return static_cast<std::uint32_t>(size_); }
  std::span<const Word> words() const { return {words_.get(), size_}; }

private:
  static Word headerOf(spv::Op op, std::size_t count) { return static_cast<Word>(count << spv::WordCountShift) | op; }

  Word* extend(std::size_t count) {
    if (size_ + count > capacity_) grow(count);
    size_ += count;
    return words_.get() + size_ - count;
  }
  void grow(std::size_t atLeast);

  std::unique_ptr<Word[]> words_;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
};

}  // namespace refract::spirv

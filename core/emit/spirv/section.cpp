#include "core/emit/spirv/section.h"

#include <climits>

namespace refract::spirv {

void Section::add(spv::Op op, Words before, std::string_view text, Words after) {
  const std::size_t textWords = text.size() / sizeof(Word) + 1;
  const std::size_t count = 1 + before.size() + textWords + after.size();
  Word* next = extend(count);
  *next++ = headerOf(op, count);
  next = std::ranges::copy(before, next).out;
  std::fill_n(next, textWords, 0);
  for (std::size_t i = 0; i < text.size(); ++i)
    next[i / sizeof(Word)] |= Word{static_cast<unsigned char>(text[i])} << (i % sizeof(Word) * CHAR_BIT);
  std::ranges::copy(after, next + textWords);
}

void Section::grow(std::size_t atLeast) {
  constexpr std::size_t kFirstCapacity = 256;
  capacity_ = std::max({kFirstCapacity, 4 * capacity_, size_ + atLeast});
  auto larger = std::make_unique_for_overwrite<Word[]>(capacity_);
  std::ranges::copy(words(), larger.get());
  words_ = std::move(larger);
}

}  // namespace refract::spirv

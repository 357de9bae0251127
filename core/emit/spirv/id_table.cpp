#include "core/emit/spirv/id_table.h"

#include <utility>

namespace refract::spirv {
namespace {

constexpr std::size_t kFirstSize = 256;

Word mix(Word hash, Words words) {
  constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
  for (const Word word : words) hash = static_cast<Word>(((std::uint64_t{hash} + word + 1) * kGoldenRatio) >> 32);
  return hash;
}

}  // namespace

IdTable::IdTable() : entries_(kFirstSize) { keys_.reserve(2 * kFirstSize); }

Id& IdTable::at(Words head, Words tail) {
  if (2 * used_ >= entries_.size()) grow();
  const Word hash = mix(mix(0, head), tail);
  const auto keySize = static_cast<std::uint32_t>(head.size() + tail.size());
  const std::size_t mask = entries_.size() - 1;
  std::size_t index = hash & mask;
  for (; entries_[index].keySize != 0; index = (index + 1) & mask) {
    Entry& entry = entries_[index];
    if (entry.hash != hash || entry.keySize != keySize) continue;
    const Word* key = &keys_[entry.keyBegin];
    if (std::equal(head.begin(), head.end(), key) && std::equal(tail.begin(), tail.end(), key + head.size()))
      return entry.id;
  }
  ++used_;
  entries_[index] = {hash, static_cast<std::uint32_t>(keys_.size()), keySize};
  for (const Word word : head) keys_.push_back(word);
  for (const Word word : tail) keys_.push_back(word);
  return entries_[index].id;
}

void IdTable::grow() {
  const std::vector<Entry> old = std::exchange(entries_, std::vector<Entry>(4 * entries_.size()));
  const std::size_t mask = entries_.size() - 1;
  for (const Entry& entry : old) {
    if (entry.keySize == 0) continue;
    std::size_t index = entry.hash & mask;
    while (entries_[index].keySize != 0) index = (index + 1) & mask;
    entries_[index] = entry;
  }
}

}  // namespace refract::spirv

#include "core/front/preprocess/identifier_table.h"

#include "core/front/preprocess/macro.h"

namespace refract::front {

constexpr std::size_t kFirstCapacity = 256;

IdentifierTable::IdentifierTable(Arena& arena)
    : arena_(arena), predefined_(arena.make<Macro>()), entries_(kFirstCapacity), mask_(kFirstCapacity - 1) {
  predefined_->kind = Macro::Kind::Predefined;
}

Identifier* IdentifierTable::add(Entry& entry, std::string_view word, std::uint32_t hash) {
  auto* identifier = arena_.make<Identifier>(word, mayBePredefined(word) ? predefined_ : nullptr);
  entry = {identifier, hash};
  if (++count_ * 2 > mask_) grow();
  return identifier;
}

void IdentifierTable::grow() {
  const std::vector<Entry> old = std::exchange(entries_, std::vector<Entry>(entries_.size() * 4));
  mask_ = entries_.size() - 1;
  for (const Entry& entry : old) {
    if (!entry.identifier) continue;
    std::size_t index = homeOf(entry.hash);
    while (entries_[index].identifier) index = (index + 1) & mask_;
    entries_[index] = entry;
  }
}

}  // namespace refract::front

#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/base/arena.h"
#include "core/front/token.h"

namespace refract::front {

// Gives each distinct word of a shader its one Identifier.
class IdentifierTable {
public:
  explicit IdentifierTable(Arena& arena);

  // The lexer hashes a word while it looks for the word's end.
  static constexpr std::uint32_t addToHash(std::uint32_t hash, char next) {
    return hash * 33 + static_cast<unsigned char>(next);
  }

  Identifier* intern(std::string_view word, std::uint32_t hash) {
    for (std::size_t index = homeOf(hash);; index = (index + 1) & mask_) {
      Entry& entry = entries_[index];
      if (!entry.identifier) return add(entry, word, hash);
      if (entry.hash == hash && entry.identifier->text == word) return entry.identifier;
    }
  }

private:
  struct Entry {
    Identifier* identifier = nullptr;
    std::uint32_t hash = 0;
  };

  // Multiplying by the golden ratio scatters names that differ only in their last digit.
  std::size_t homeOf(std::uint32_t hash) const { return (hash * std::uint64_t{0x9E3779B97F4A7C15} >> 32) & mask_; }
  Identifier* add(Entry& entry, std::string_view word, std::uint32_t hash);
  void grow();

  Arena& arena_;
  Macro* predefined_;
  std::vector<Entry> entries_;
  std::size_t mask_;
  std::size_t count_ = 0;
};

}  // namespace refract::front

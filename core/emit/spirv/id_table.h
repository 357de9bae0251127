#pragma once

#include <vector>

#include "core/emit/spirv/section.h"

namespace refract::spirv {

// Finds the id of a type or constant by the words that describe it. No lookup allocates.
class IdTable {
public:
  IdTable();

  // The id kept under `head` followed by `tail`. Where it is 0 the key is new, and the caller sets it before the next
  // lookup.
  Id& at(Words head, Words tail = {});

private:
  struct Entry {
    Word hash = 0;
    std::uint32_t keyBegin = 0;
    std::uint32_t keySize = 0;  // 0 in a free entry
    Id id = 0;
  };

  void grow();

  std::vector<Entry> entries_;  // open addressing; a power of two
  std::vector<Word> keys_;
  std::size_t used_ = 0;
};

}  // namespace refract::spirv

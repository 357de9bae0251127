#include "core/base/arena.h"

namespace refract {

void Arena::grow(std::size_t atLeast) {
  // Below the allocator's mmap threshold, so that a translation reuses the pages of the one before it.
  constexpr std::size_t kBlockSize = std::size_t{48} * 1024;
  const std::size_t size = std::max(atLeast, kBlockSize);
  reserved_ = bytesUsed() + size;
  next_ = blocks_.emplace_back(std::make_unique_for_overwrite<std::byte[]>(size)).get();
  end_ = next_ + size;
}

}  // namespace refract

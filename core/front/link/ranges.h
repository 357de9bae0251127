#pragma once

#include <cstdint>
#include <map>

#include "core/ast/symbols.h"

namespace refract::front {

// Which numbers (locations, or bytes of a buffer) belong to which variable.
class Ranges {
public:
  // Returns a variable that has some of them already; or else null, and `owner` has them now.
  const Variable* claim(std::int64_t first, std::int64_t count, const Variable& owner);
  // The first of `count` numbers that nobody has claimed. Each call gives higher ones than the call before.
  std::int64_t takeFree(std::int64_t count);

private:
  struct Claim {
    std::int64_t first;
    const Variable* owner;
  };

  std::map<std::int64_t, Claim> byEnd_;
  std::int64_t next_ = 0;
};

}  // namespace refract::front

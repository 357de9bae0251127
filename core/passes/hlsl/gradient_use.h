#pragma once

#include <vector>

#include "core/ast/statements.h"

namespace refract {

// Where a fragment shader takes derivatives, by name or in a lookup, itself or through the functions that it calls.
class GradientUse {
public:
  explicit GradientUse(const Program& program);

  bool in(const Node* node) const { return finds(node, Sought::Gradient); }
  bool in(const Function& function) const { return function.id < holders_.size() && holders_[function.id].gradient; }
  // Whether it takes some and Microsoft's compiler cannot unroll it, which is what it does to other such loops.
  bool isGradientLoop(const Loop& loop) const;
  bool hasGradientLoop(const Node* node) const { return anyLoop_ && finds(node, Sought::Loop); }

private:
  enum class Sought : std::uint8_t { Gradient, Loop };
  struct Holder {
    bool gradient = false;
    bool loop = false;
  };

  bool finds(const Node* node, Sought sought) const;

  std::vector<Holder> holders_;  // by function id; empty if the shader takes no derivative
  bool anyLoop_ = false;
};

}  // namespace refract

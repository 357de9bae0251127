#pragma once

#include <vector>

#include "core/emit/spirv/place.h"

namespace refract::spirv {

// Declares the variables that live outside functions, and the entry point that lists them.
class Interface {
public:
  Interface(Module& module, Types& types, const ShaderInfo& info) : module_(module), types_(types), info_(info) {}

  Place declare(const Variable& variable, Id initializer = 0);
  // Specialisation constant 0, which says whether x and y are exchanged.
  Id swapConstant();
  // Once every variable has been declared.
  void declareEntryPoint(Id main);

private:
  void decorateBuiltin(Id id, const Variable& variable);
  void decorateVarying(Id id, const Variable& variable);
  void locateMembers(const Variable& block);
  void bind(Id id, Word set, std::int32_t binding);
  Place declareInputAttachment(const Variable& variable);

  Module& module_;
  Types& types_;
  const ShaderInfo& info_;
  std::vector<Id> inputsAndOutputs_;
  const Variable* fragDepth_ = nullptr;
  Id swapConstant_ = 0;
};

}  // namespace refract::spirv

#pragma once

#include <optional>

#include "core/ast/shader_info.h"
#include "core/ast/symbols.h"
#include "core/emit/spirv/module.h"

namespace refract::spirv {

// Says in SPIR-V what qualifiers say in GLSL, about a variable or one member of a struct.
class Decorator {
public:
  Decorator(Module& module, const ShaderInfo& info, Id target, std::optional<Word> member = std::nullopt)
      : module_(module), info_(info), target_(target), member_(member) {}

  void add(spv::Decoration decoration, Words operands = {}) const;
  void add(Precision precision) const;
  // Interpolation, invariance and memory access.
  void add(const Qualifiers& qualifiers) const;
  void add(BuiltinVariable builtin) const;

private:
  Module& module_;
  const ShaderInfo& info_;
  Id target_;
  std::optional<Word> member_;
};

}  // namespace refract::spirv

#pragma once

#include <string_view>
#include <vector>

#include "core/ast/type.h"
#include "core/emit/output.h"
#include "core/emit/spirv/section.h"

namespace refract::spirv {

constexpr bool isRelaxed(Precision precision) { return precision == Precision::Low || precision == Precision::Medium; }

// The sections of a module, which fill up side by side and are joined at the end.
class Module {
public:
  static constexpr Id kGlslInstructions = 1;

  Id newId() { return nextId_++; }

  void require(spv::Capability capability, std::string_view extension = {});
  bool has(spv::Capability capability) const { return std::ranges::count(capabilities_, capability) != 0; }
  void name(Id id, std::string_view text) {
    if (!text.empty()) names.add(spv::OpName, {id}, text);
  }
  void decorate(Id id, spv::Decoration decoration, Words operands = {}) {
    decorations.add(spv::OpDecorate, {id, decoration}, operands);
  }
  void decorate(Id id, Precision precision) {
    if (isRelaxed(precision)) decorate(id, spv::DecorationRelaxedPrecision);
  }

  SpirvOutput assemble();

  Section entryPoint;  // with its execution modes and the source language
  Section names;
  Section decorations;
  Section globals;  // types, constants and variables
  Section functions;
  std::vector<Mapping> map;  // counted from the start of `functions`
  bool hasPrecise = false;   // something is declared `precise`

private:
  Id nextId_ = kGlslInstructions + 1;
  std::vector<spv::Capability> capabilities_{spv::CapabilityShader};
  std::vector<std::string_view> extensions_;
};

}  // namespace refract::spirv

#include "core/emit/spirv/module.h"

#include <array>

namespace refract::spirv {

void Module::require(spv::Capability capability, std::string_view extension) {
  if (has(capability)) return;
  capabilities_.push_back(capability);
  if (!extension.empty()) extensions_.push_back(extension);
}

SpirvOutput Module::assemble() {
  Section preamble;
  for (const spv::Capability capability : capabilities_) preamble.add(spv::OpCapability, {capability});
  for (const std::string_view extension : extensions_) preamble.add(spv::OpExtension, {}, extension);
  preamble.add(spv::OpExtInstImport, {kGlslInstructions}, "GLSL.std.450");
  preamble.add(spv::OpMemoryModel, {spv::AddressingModelLogical, spv::MemoryModelGLSL450});

  constexpr Word kVersion = 0x00010300;
  constexpr Word kUnregisteredGenerator = 0;
  const std::array<Word, 5> header{spv::MagicNumber, kVersion, kUnregisteredGenerator, nextId_, 0};
  const std::array<std::span<const Word>, 7> parts{header,           preamble.words(),    entryPoint.words(),
                                                   names.words(),    decorations.words(), globals.words(),
                                                   functions.words()};
  std::size_t size = 0;
  for (const auto part : parts) size += part.size();

  SpirvOutput output{{}, std::move(map)};
  output.words.reserve(size);
  for (const auto part : parts) output.words.insert(output.words.end(), part.begin(), part.end());
  const auto functionsBegin = static_cast<std::uint32_t>(size - functions.size());
  for (Mapping& mapping : output.map) {
    mapping.begin += functionsBegin;
    mapping.end += functionsBegin;
  }
  return output;
}

}  // namespace refract::spirv

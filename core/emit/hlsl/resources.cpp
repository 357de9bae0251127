#include "core/emit/hlsl/resources.h"

#include "core/emit/hlsl/constant_buffers.h"
#include "core/emit/hlsl/lookups.h"
#include "core/emit/hlsl/model3_constants.h"
#include "core/emit/hlsl/textures.h"

namespace refract::hlsl {
namespace {

void writeAtRegister(TextWriter& out, std::string_view type, std::string_view name, std::string_view dimensions,
                     char letter, std::int64_t number) {
  out.line() << type << ' ' << name << dimensions << " : register(" << letter << number << ");";
}

void writeSampler(Context& c, TextWriter& out, const Variable& sampler) {
  const Type* type = sampler.type->innermost();
  const std::string dimensions = arraySuffix(sampler.type);
  if (c.isModel3)
    return writeAtRegister(out, fmt::format("sampler{}", model3Suffix(type)), c.names.nameOf(sampler), dimensions, 's',
                           sampler.slot.binding);
  writeAtRegister(out, textureTypeName(type), c.names.nameOf(sampler), dimensions, 't', sampler.slot.binding);
  if (type->scalar == Scalar::Float && !stateTypeName(c, type).empty())
    writeAtRegister(out, stateTypeName(c, type), stateName(c, sampler), dimensions, 's', sampler.slot.binding);
}

std::string coherenceOf(const Variable& variable) {
  const auto isCoherent = [](const Qualifiers& of) { return of.flags.hasAny({Flag::Coherent, Flag::Volatile}); };
  const bool coherent = variable.isBlock() ? std::ranges::any_of(variable.type->innermost()->structure->fields,
                                                                 isCoherent, &Field::qualifiers)
                                           : isCoherent(variable.qualifiers);
  return coherent ? "globallycoherent " : "";
}

void writeImage(Context& c, TextWriter& out, const Variable& image) {
  std::string type = textureTypeName(image.type->innermost(), image.qualifiers.format);
  if (c.ordersFragments) type.replace(0, 2, "RasterizerOrdered");
  writeAtRegister(out, coherenceOf(image) + type, c.names.nameOf(image), arraySuffix(image.type), 'u',
                  image.slot.binding);
}

void writeStorageBlock(Context& c, TextWriter& out, const Variable& block) {
  for (std::uint32_t i = 0; i < block.type->flatLength(); ++i)
    writeAtRegister(out, coherenceOf(block) + "RWByteAddressBuffer", c.blockName(block, i), {}, 'u',
                    std::int64_t{block.slot.binding} + i);
}

}  // namespace

void writeResources(Context& c, TextWriter& out) {
  c.isModel3 ? writeModel3Constants(c, out) : writeConstantBuffers(c, out);
  out.blankLine();
  c.program.forEachGlobal([&](const Variable& global) {
    if (!c.isUsed(global)) return;
    const Type* type = global.type->innermost();
    if (type->isSampler()) writeSampler(c, out, global);
    if (type->isImage()) writeImage(c, out, global);
    if (global.storage == Storage::Buffer) writeStorageBlock(c, out, global);
    c.needsModel5 |= type->isImage() || global.storage == Storage::Buffer;
  });
}

}  // namespace refract::hlsl

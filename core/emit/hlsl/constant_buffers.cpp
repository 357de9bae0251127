#include "core/emit/hlsl/constant_buffers.h"

#include "core/ast/memory_layout.h"
#include "core/ast/resources.h"
#include "core/emit/hlsl/hlsl_writer.h"
#include "core/emit/hlsl/textures.h"
#include "core/passes/hlsl/block_copies.h"

namespace refract::hlsl {
namespace {

constexpr std::uint64_t kRegisterSize = 16;
constexpr std::uint64_t kWord = 4;

class ConstantBuffers {
public:
  ConstantBuffers(Context& c, TextWriter& out) : c_(c), out_(out) {}

  void write() {
    std::vector<const Variable*> blocks;
    c_.program.forEachGlobal([&](const Variable& global) {
      if (!c_.isUsed(global) || (global.storage != Storage::Uniform && global.storage != Storage::Driver)) return;
      if (global.isBlock()) return blocks.push_back(&global);
      if (global.type->holdsOpaque) return addSamplerState(global);
      (global.storage == Storage::Driver ? driver_ : loose_) +=
          member(global.type, c_.names.nameOf(global), kHlslDefaultUniformRules,
                 static_cast<std::uint64_t>(global.slot.hlslOffset));
    });
    for (const Variable* builtin : c_.usedBuiltins())
      if (builtin->builtin == BuiltinVariable::NumWorkGroups)
        driver_ += member(builtin->type, builtin->name, {}, kHlslWorkGroupCountRegister * kRegisterSize);

    if (!loose_.empty()) writeBuffer(c_.ownName("Uniforms"), kDefaultUniformBinding, loose_);
    if (!driver_.empty()) writeBuffer(c_.ownName("DriverUniforms"), kDriverUniformBinding, driver_);
    for (const Variable* block : blocks) writeBlock(*block);
  }

private:
  void addSamplerState(const Variable& uniform) {
    const Type* type = uniform.type->innermost();
    if (type->scalar == Scalar::Float || stateTypeName(c_, type).empty()) return;
    driver_ += fmt::format("  uint4 {}{} : packoffset(c{});\n", stateName(c_, uniform), arraySuffix(uniform.type),
                           kHlslFirstSamplerStateRegister + uniform.slot.binding);
  }

  void writeBuffer(std::string_view name, std::int32_t binding, std::string_view members) {
    out_.blankLine();
    writeLines(out_, fmt::format("cbuffer {} : register(b{}) {{\n{}}};", name, binding, members));
  }

  void writeBlock(const Variable& block) {
    const Struct& structure = *block.type->innermost()->structure;
    const std::string_view name = c_.names.nameOf(structure);
    if (block.name.empty()) {
      const std::vector<std::uint64_t> offsets = fieldOffsetsOf(structure, {});
      std::string members;
      for (std::uint32_t i = 0; i < offsets.size(); ++i) {
        const Field& field = structure.fields[i];
        members += member(field.type, c_.names.nameOf(structure, i), LayoutRules{}.within(field), offsets[i]);
      }
      return writeBuffer(name, block.slot.binding, members);
    }
    for (std::uint32_t i = 0; i < block.type->flatLength(); ++i) {
      const std::string instance = member(structure.type, c_.blockName(block, i), {}, 0);
      writeBuffer(block.type->isArray() ? c_.ownName(fmt::format("{}_{}", name, i)) : name,
                  block.slot.binding + static_cast<std::int32_t>(i), instance);
    }
  }

  std::string member(const Type* type, std::string_view name, LayoutRules rules, std::uint64_t offset) {
    constexpr std::array kComponents{"", ".y", ".z", ".w"};
    return fmt::format("  {} {}{} : packoffset(c{}{});\n", storedName(type->innermost(), rules), name,
                       arraySuffix(type), offset / kRegisterSize, kComponents[offset % kRegisterSize / kWord]);
  }

  // An HLSL row holds a GLSL column, so the two orders change names.
  std::string storedName(const Type* type, LayoutRules rules) {
    if (type->isStruct()) return std::string(paddedStruct(*type->structure, rules));
    if (!type->isMatrix()) return std::string(basicName(type));
    return fmt::format("{} {}", rules.rowMajor ? "column_major" : "row_major", basicName(type));
  }

  static const Type* widened(const Type* type, LayoutRules rules) {
    const Type* element = type->innermost();
    if (element->isMatrix()) return rules.rowMajor ? matrixType(4, element->rows) : matrixType(element->columns, 4);
    return type->isArray() && element->isBasic() ? vectorType(element->scalar, 4) : element;
  }

  std::string_view paddedStruct(const Struct& structure, LayoutRules rules) {
    for (const Padded& known : padded_)
      if (known.structure == &structure && known.rules == rules) return known.name;

    const std::vector<std::uint64_t> offsets = fieldOffsetsOf(structure, rules);
    std::string fields;
    std::uint64_t end = 0;
    // Scalars are the only padding whose size every compiler agrees on.
    const auto padTo = [&](std::uint64_t offset) {
      for (; end < offset; end += kWord) {
        std::string name = fmt::format("padding{}", end);
        while (std::ranges::count(structure.fields, name, &Field::name) > 0) name += '_';
        fields += fmt::format("  float {};\n", name);
      }
    };
    for (std::uint32_t i = 0; i < offsets.size(); ++i) {
      const Field& field = structure.fields[i];
      const LayoutRules inner = rules.within(field);
      padTo(offsets[i]);
      fields += fmt::format("  {} {}{};\n", storedName(widened(field.type, inner), inner),
                            c_.names.nameOf(structure, i), arraySuffix(field.type));
      end = offsets[i] + layoutOf(field.type, inner).size;
    }
    padTo(roundUp(end, kRegisterSize));

    const std::string_view name = c_.names.fresh("Padded" + capitalized(c_.names.nameOf(structure)));
    out_.blankLine();
    writeLines(out_, fmt::format("struct {} {{\n{}}};", name, fields));
    return padded_.emplace_back(Padded{&structure, rules, name}).name;
  }

  struct Padded {
    const Struct* structure;
    LayoutRules rules;
    std::string_view name;
  };

  Context& c_;
  TextWriter& out_;
  std::string loose_;
  std::string driver_;
  std::vector<Padded> padded_;
};

}  // namespace

void writeConstantBuffers(Context& c, TextWriter& out) { ConstantBuffers(c, out).write(); }

bool isStoredWider(Expr selection) {
  const Type* type = selection->type;
  if (!type->isBasic() || !selection->holds(Trait::UniformUse)) return false;
  const bool widens =
      type->isMatrix() ? type->components < 16 : type->rows < 4 && selectionBase(selection)->type->isArray();
  return widens && isPaddedMember(selection);
}

std::optional<BlockElement> blockElementOf(Expr expression) {
  if (!expression->type->isStruct() || !expression->type->structure->isBlock) return std::nullopt;
  const Variable* block = rootVariable(expression);
  if (block->storage != Storage::Uniform && block->storage != Storage::Buffer) return std::nullopt;
  std::uint64_t index = 0;
  for (; expression->is<Index>(); expression = selectionBase(expression))
    index += expression->cast<Index>().index()->constant->asUint() * expression->type->flatLength();
  return BlockElement{block, static_cast<std::uint32_t>(index)};
}

}  // namespace refract::hlsl

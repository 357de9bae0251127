#include "core/ast/resources.h"
#include "core/front/rules/declaration_rules.h"

namespace refract::front {
namespace {

bool isMemory(Storage storage) { return storage == Storage::Uniform || storage == Storage::Buffer; }

const BlockDefaults& defaultsFor(const Context& context, Storage storage) {
  return storage == Storage::Buffer ? context.bufferDefaults : context.uniformDefaults;
}

template <class Enum>
Enum firstSpecified(std::initializer_list<Enum> choices) {
  for (const Enum choice : choices)
    if (choice != Enum::Unspecified) return choice;
  return Enum::Unspecified;
}

EnumSet<Keyword> keywordsFor(const Context& context, const WrittenBlock& block) {
  if (block.storage == Storage::Uniform) return Keyword::Uniform;
  if (block.storage == Storage::Buffer) return kMemoryKeywords | Keyword::Buffer;
  const EnumSet<Keyword> directions{Keyword::In, Keyword::Out, Keyword::InOut, Keyword::Attribute, Keyword::Varying};
  return (varyingKeywords(context, block.storage) - directions) | block.qualifiers.storage;
}

void checkMemoryBlock(Context& context, const WrittenBlock& block, Variable& variable) {
  const WrittenQualifiers& written = block.qualifiers;
  const bool uniform = block.storage == Storage::Uniform;
  context.require(since(300), block.name.span, "a uniform block");
  allowOnly(context, written, keywordsFor(context, block),
            {LayoutId::Packing, LayoutId::MatrixOrder, LayoutId::Binding},
            uniform ? "a uniform block" : "a storage block");
  if (uniform && written.values.packing == Packing::Std430)
    context.error(written.spanOf(LayoutId::Packing), "only storage blocks can be 'std430'");
  checkBindingRange(context, written, variable.type,
                    uniform ? context.limits.maxUniformBufferBindings : context.limits.maxStorageBufferBindings);
  const Packing usual = context.info.isWebGl() ? Packing::Std140 : defaultsFor(context, block.storage).packing;
  variable.qualifiers.packing = firstSpecified({written.values.packing, usual});
  for (std::size_t i = 0; i + 1 < block.fields.size(); ++i)
    if (block.fields[i].type->isUnsizedArray())
      context.error(block.fields[i].span, "only the last member of a storage block can leave its size open");
}

void checkVaryingBlock(Context& context, const WrittenBlock& block) {
  const bool input = block.storage == Storage::Input;
  if (context.info.stage == (input ? Stage::Vertex : Stage::Fragment))
    context.error(block.name.span, "the {} of a {} shader cannot be blocks", input ? "inputs" : "outputs",
                  nameOf(context.info.stage));
  else
    context.require(feature::kIoBlocks, block.name.span, "an input or output block");
  allowOnly(context, block.qualifiers, keywordsFor(context, block) - kVaryingKeywords - Keyword::Invariant,
            LayoutId::Location, input ? "an input block" : "an output block");

  const auto isLocated = [](const Field& field) { return field.qualifiers.location != kUnassigned; };
  if (block.qualifiers.values.location == kUnassigned && std::ranges::any_of(block.fields, isLocated) &&
      !std::ranges::all_of(block.fields, isLocated))
    context.error(std::ranges::find_if_not(block.fields, isLocated)->span,
                  "in a block without a location, either all members have one or none");
}

void declareBlockName(Context& context, const WrittenBlock& block) {
  // Each interface has its own block names, so `in B` and `out B` can stand side by side.
  Binding* binding = context.scopes.declaredHere(*block.name.identifier);
  if (!binding || binding->kind != Binding::Kind::BlockName || binding->interfaces.has(block.storage))
    binding = &declareName(context, block.name, Binding::Kind::BlockName);
  binding->interfaces |= block.storage;
}

}  // namespace

void addBlockField(Context& context, WrittenBlock& block, const WrittenType& written,
                   const WrittenDeclarator& declarator) {
  const bool memory = isMemory(block.storage);
  allowOnly(context, written.qualifiers, keywordsFor(context, block),
            memory ? LayoutId::MatrixOrder : LayoutId::Location, "a member of this block");
  if (block.name.text() != "gl_PerVertex") checkNewName(context, *declarator.name);

  const Type* type = declarator.type;
  const bool mayBeOpen = block.storage == Storage::Buffer || block.name.text() == "gl_PerVertex";
  if (!mayBeOpen || !type->isUnsizedArray() || hasOpenSize(type->element) || type->innermost()->isVoid())
    type = checkCompleteType(context, declarator);
  if (type->holdsOpaque || type->innermost() == kYuvStandard) {
    context.error(written.span, "a block cannot hold '{}'", nameOf(type));
    type = kErrorType;
  }
  Field* field = addField(context, block.fields, written, declarator, type);
  if (!field) return;

  const Qualifiers& outer = block.qualifiers.values;
  Qualifiers& qualifiers = field->qualifiers = written.qualifiers.values;
  qualifiers.flags |= outer.flags;
  qualifiers.interpolation = firstSpecified({qualifiers.interpolation, outer.interpolation});
  if (memory)
    qualifiers.matrixOrder =
        firstSpecified({qualifiers.matrixOrder, outer.matrixOrder, defaultsFor(context, block.storage).matrixOrder});
  else
    checkVaryingType(context, type, qualifiers, block.storage, field->span, true);
  block.memberNames.push_back(declarator.name);
}

Stmt declareBlock(Context& context, WrittenBlock& block, const Token* instance,
                  FunctionRef<const Type*(const Type*)> arraySizes) {
  const Struct* structure = makeStruct(context, block.name.text(), block.name.span, block.fields, true);
  const WrittenDeclarator declarator{instance, arraySizes(structure->type),
                                     instance ? instance->span : block.name.span};
  const Storage storage = block.storage;
  const bool varying = storage == Storage::Input || storage == Storage::Output;
  if (varying) checkVaryingBlock(context, block);
  if (varying && block.name.text() == "gl_PerVertex") {
    redeclarePerVertex(context, storage, block.name, block.fields, declarator);
    return nullptr;
  }

  Variable& variable =
      *context.tree.makeVariable(instance ? instance->text() : "", declarator.type, Precision::None, storage);
  variable.span = declarator.span;
  variable.qualifiers = block.qualifiers.values;
  if (block.qualifiers.precision != Precision::None) context.error(block.name.span, "a block takes no precision");
  if (isMemory(storage))
    checkMemoryBlock(context, block, variable);
  else if (!varying && context.scopes.isGlobal())
    context.error(block.name.span, "a block must be 'uniform', 'buffer', 'in' or 'out'");

  const bool perVertex = isPerVertex(variable, context.info.stage);
  if (perVertex && !variable.type->isError()) sizePerVertexArray(context, variable);
  if (!variable.type->isError()) {
    const Type* own = perVertex ? variable.type->element : variable.type;
    if (checkCompleteType(context, {instance, own, declarator.span})->isError()) variable.type = kErrorType;
    if (own->isArray() && own->element->isArray())
      context.error(declarator.span, "an array of blocks can have only one dimension");
  }

  declareBlockName(context, block);
  if (instance) declareName(context, *instance, Binding::Kind::Variable).variable = &variable;
  for (std::uint32_t i = 0; !instance && i < block.memberNames.size(); ++i) {
    const bool broken = variable.type->isError() || structure->fields[i].type->isError();
    Binding& member =
        declareName(context, *block.memberNames[i], broken ? Binding::Kind::Broken : Binding::Kind::BlockMember);
    member.variable = &variable;
    member.fieldIndex = i;
  }
  if (isMemory(storage) || varying) context.interface.push_back(&variable);
  return context.b.declare(&variable);
}

}  // namespace refract::front

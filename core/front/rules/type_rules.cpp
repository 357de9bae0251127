#include "core/front/rules/declaration_rules.h"

namespace refract::front {

std::optional<std::uint32_t> checkArraySize(Context& context, Expr size) {
  if (isBroken(size)) return std::nullopt;
  if (!size->constant || (size->type != kInt && size->type != kUint)) {
    context.error(size->span, "the size of an array must be a constant integer expression");
    return std::nullopt;
  }
  if (size->constant->asInt() > 0) return size->constant->asUint();
  if (size->type == kInt || size->constant->asUint() == 0)
    context.error(size->span, "the size of an array must be greater than zero");
  else
    context.error(size->span, "this array is too large");
  return std::nullopt;
}

const Type* checkArrayOf(Context& context, const Type* element, std::uint32_t length, Span span) {
  if (element->isError() || (element->isArray() && !context.require(since(310), span, "an array of arrays")))
    return kErrorType;
  std::uint32_t dimensions = 1;
  for (const Type* inner = element; inner->isArray(); inner = inner->element) ++dimensions;
  if (dimensions > kMaxTypeNesting) {
    context.error(span, "an array can have {} dimensions at most", kMaxTypeNesting);
    return kErrorType;
  }
  if (extentOf(context, element).leaves * length > kMaxVariableComponents) {
    context.error(span, "this array is too large: a type can hold {} components at most", kMaxVariableComponents);
    return kErrorType;
  }
  return context.tree.arrayOf(element, length);
}

bool hasOpenSize(const Type* type) { return type->isArray() && (type->isUnsizedArray() || hasOpenSize(type->element)); }

const Type* sizedLike(Context& context, const Type* open, const Type* model) {
  if (!open->isArray() || !model->isArray()) return open;
  return context.tree.arrayOf(sizedLike(context, open->element, model->element),
                              open->isUnsizedArray() ? model->length : open->length);
}

const Type* checkCompleteType(Context& context, const WrittenDeclarator& declarator) {
  if (declarator.type->innermost()->isVoid())
    context.error(declarator.span, "only the result of a function can be 'void'");
  else if (hasOpenSize(declarator.type))
    context.error(declarator.span, "the array type '{}' needs a size here", nameOf(declarator.type));
  else
    return declarator.type;
  return kErrorType;
}

TypeExtent extentOf(const Context& context, const Type* type) {
  if (type->isArray()) {
    const TypeExtent element = extentOf(context, type->element);
    return {element.structDepth, element.leaves * std::max(type->length, 1U)};
  }
  if (type->isStruct() && type->structure->id < context.structExtents.size())
    return context.structExtents[type->structure->id];
  return {0, std::max(type->components, 1U)};
}

Field* addField(Context& context, std::vector<Field>& fields, const WrittenType& written,
                const WrittenDeclarator& declarator, const Type* type) {
  const Token& name = *declarator.name;
  if (fields.size() >= kMaxFields) {
    context.error(name.span, "a struct or block can have {} members at most", kMaxFields);
    return nullptr;
  }
  // Names are interned, so equal ones have one address.
  const auto same = std::ranges::find(fields, name.text().data(), [](const Field& field) { return field.name.data(); });
  if (same != fields.end()) {
    context.error(name.span, "there is already a member named '{}'", name.text())
        .note(same->span, "it is declared here");
    return nullptr;
  }
  return &fields.emplace_back(
      Field{.name = name.text(), .type = type, .precision = checkPrecision(context, written), .span = name.span});
}

void addStructField(Context& context, std::vector<Field>& fields, const WrittenType& written,
                    const WrittenDeclarator& declarator) {
  allowOnly(context, written.qualifiers, Keyword::Precise, {}, "a member of a struct");
  checkNewName(context, *declarator.name);
  const Type* type = checkCompleteType(context, declarator);
  if (type->innermost()->isOpaque() && !type->innermost()->isSampler()) {
    context.error(written.span, "a struct cannot hold '{}'", type->innermost()->name);
    type = kErrorType;
  }
  addField(context, fields, written, declarator, type);
}

Struct* makeStruct(Context& context, std::string_view name, Span span, const std::vector<Field>& fields, bool isBlock) {
  constexpr std::uint32_t kMaxWebGlNesting = 4;
  if (fields.empty() && !context.hasErrors())
    context.error(span, "a {} needs at least one member", isBlock ? "block" : "struct");
  TypeExtent extent{0, 0};
  for (const Field& field : fields) {
    const TypeExtent inner = extentOf(context, field.type);
    extent = {std::max(extent.structDepth, inner.structDepth + 1), extent.leaves + inner.leaves};
  }
  if (context.info.isWebGl() && !isBlock && extent.structDepth == kMaxWebGlNesting + 1)
    context.error(span, "WebGL lets structs nest {} deep at most", kMaxWebGlNesting);
  const bool tooLarge = extent.structDepth > kMaxTypeNesting || extent.leaves > kMaxVariableComponents;
  if (tooLarge) {
    context.error(span, "this type is too large: it can nest {} deep and hold {} components at most", kMaxTypeNesting,
                  kMaxVariableComponents);
    extent = {};
  }
  std::vector<Field> emptied(tooLarge ? fields : std::vector<Field>{});
  for (Field& field : emptied) field.type = kErrorType;

  Struct* structure = context.tree.makeStruct(name, tooLarge ? emptied : fields, isBlock);
  structure->span = span;
  context.structExtents.resize(structure->id + 1);
  context.structExtents.back() = extent;
  return structure;
}

Struct* declareStruct(Context& context, const Token* name, const Token* firstVariable,
                      const std::vector<Field>& fields) {
  // Stages match a nameless struct by its variable, so that is what its made-up name depends on.
  const std::string_view text =
      name ? name->text()
           : context.tree.arena().copyText(fmt::format("Struct_{}", firstVariable ? firstVariable->text() : "unused"));
  Struct* structure = makeStruct(context, text, name ? name->span : context.b.span(), fields, false);
  structure->generated = name == nullptr;
  if (name) declareName(context, *name, Binding::Kind::Struct).structure = structure;
  context.pending.push_back(context.b.declare(structure));
  return structure;
}

}  // namespace refract::front

#include "core/ast/resources.h"
#include "core/front/rules/declaration_rules.h"

namespace refract::front {
namespace {

bool isAttribute(const Context& context, Storage storage) {
  return context.info.stage == Stage::Vertex && storage == Storage::Input;
}
bool isColorOutput(const Context& context, Storage storage) {
  return context.info.stage == Stage::Fragment && storage != Storage::Input;
}

std::string describe(const Context& context, Storage storage) {
  if (context.info.version == 100) return isAttribute(context, storage) ? "an attribute" : "a varying";
  return fmt::format("a {} shader's {}", nameOf(context.info.stage), storage == Storage::Input ? "input" : "output");
}

template <class Test>
bool anyLeaf(const Type* type, const Test& test) {
  type = type->innermost();
  if (!type->isStruct()) return test(type);
  return std::ranges::any_of(type->structure->fields, [&](const Field& field) { return anyLeaf(field.type, test); });
}

// What about the type is not allowed here; empty if all is well.
std::string_view forbiddenShape(const Context& context, const Type* type, Storage storage, bool inBlock) {
  const Type* element = type->innermost();
  if (anyLeaf(type, [](const Type* leaf) { return leaf->isBasic(Scalar::Bool); })) return "a bool, or hold one";
  if (element == kYuvStandard) return "of that type";
  if (context.info.version == 100 && element->isInteger()) return "an integer in ESSL 1.00";
  if (isAttribute(context, storage) && type->isArray()) return "an array";
  if (isColorOutput(context, storage) && element->isMatrix()) return "a matrix";
  if (element->isStruct() &&
      (context.info.version == 100 || isAttribute(context, storage) || isColorOutput(context, storage)))
    return "a struct";
  if (inBlock) return {};
  if (type->isArray() && type->element->isArray()) return "an array of arrays";
  if (!element->isStruct()) return {};
  if (type->isArray()) return "an array of structs";
  if (element->holdsArray) return "a struct that holds an array";
  const bool nested =
      std::ranges::any_of(element->structure->fields, [](const Field& field) { return field.type->isStruct(); });
  return nested ? "a struct that holds a struct" : "";
}

// Of the per-vertex arrays on this side of the stage; 0 while no layout has said.
std::uint32_t vertexCount(const Context& context, Storage storage) {
  const StageLayout& layout = context.info.layout;
  if (context.info.stage == Stage::Geometry) return vertexCountOf(layout.inputPrimitive);
  return static_cast<std::uint32_t>(storage == Storage::Input ? context.limits.maxPatchVertices
                                                              : std::max(layout.patchVertices, 0));
}

void checkColorOutput(Context& context, const WrittenQualifiers& written, const Variable& variable) {
  const Qualifiers& values = written.values;
  if (values.index != kUnassigned && values.location == kUnassigned)
    context.error(written.spanOf(LayoutId::Index), "an output with an 'index' needs a 'location' too");
  if (values.flags.has(Flag::Yuv) && values.location != kUnassigned)
    context.error(written.spanOf(LayoutId::Yuv), "a 'yuv' output cannot have a 'location'");
  if (variable.storage == Storage::Fetched && !values.flags.has(Flag::NonCoherent))
    context.require(onlyWith(Extension::ExtShaderFramebufferFetch), variable.span,
                    "an 'inout' output that is not 'noncoherent'");
}

}  // namespace

EnumSet<Keyword> varyingKeywords(const Context& context, Storage storage) {
  const Stage stage = context.info.stage;
  const bool input = storage == Storage::Input;
  EnumSet<Keyword> allowed{Keyword::Attribute, Keyword::Varying, Keyword::In,
                           Keyword::Out,       Keyword::InOut,   Keyword::Precise};
  if (!isAttribute(context, storage) && !isColorOutput(context, storage)) allowed |= kVaryingKeywords;
  if (!input || (context.info.version == 100 && stage == Stage::Fragment)) allowed |= Keyword::Invariant;
  if (stage == (input ? Stage::TessEvaluation : Stage::TessControl)) allowed |= Keyword::Patch;
  return allowed;
}

void checkVaryingType(Context& context, const Type* type, const Qualifiers& qualifiers, Storage storage, Span span,
                      bool inBlock) {
  if (const std::string_view shape = forbiddenShape(context, type, storage, inBlock); !shape.empty()) {
    context.error(span, "{} cannot be {}", describe(context, storage), shape);
    return;
  }
  const Stage stage = context.info.stage;
  const bool interpolated =
      storage == Storage::Input ? stage == Stage::Fragment : stage == Stage::Vertex && context.info.version == 300;
  if (interpolated && qualifiers.interpolation != Interpolation::Flat &&
      anyLeaf(type, [](const Type* leaf) { return leaf->isInteger(); }))
    context.error(span, "{} that holds integers must be 'flat'", describe(context, storage));
}

void checkVarying(Context& context, const WrittenQualifiers& written, Variable& variable) {
  const Storage storage = variable.storage;
  LayoutIds layout = LayoutId::Location;
  if (isColorOutput(context, storage)) layout |= {LayoutId::Index, LayoutId::Yuv};
  if (storage == Storage::Fetched) layout |= LayoutId::NonCoherent;
  if (written.keywords.size() > 1 || written.storage == Keyword::None)
    allowOnly(context, written, varyingKeywords(context, storage), layout, describe(context, storage));

  if (isColorOutput(context, storage))
    checkColorOutput(context, written, variable);
  else if (written.values.location != kUnassigned && !isAttribute(context, storage))
    context.require(since(310).orWith(Extension::ExtSeparateShaderObjects), written.spanOf(LayoutId::Location),
                    "a location on a varying");

  const bool perVertex = isPerVertex(variable, context.info.stage);
  if (perVertex) sizePerVertexArray(context, variable);
  if (variable.type->isError()) return;
  checkVaryingType(context, perVertex ? variable.type->element : variable.type, variable.qualifiers, storage,
                   variable.span, false);
}

void sizePerVertexArray(Context& context, Variable& variable) {
  if (!variable.type->isArray()) {
    Diagnostic& message = context.error(variable.span, "{} must be an array, with an element for each vertex",
                                        describe(context, variable.storage));
    if (!variable.name.empty()) message.fix("add '[]'", variable.span.after(), "[]");
    variable.type = kErrorType;
    return;
  }
  const std::uint32_t count = vertexCount(context, variable.storage);
  if (count == 0)
    context.awaitingVertexCount.push_back(&variable);
  else if (variable.type->isUnsizedArray())
    variable.type = context.tree.arrayOf(variable.type->element, count);
  else if (variable.type->length != count)
    context.error(variable.span, "'{}' has {} elements, but there are {} vertices; leave the size out", variable.name,
                  variable.type->length, count);
}

void sizeAwaitingArrays(Context& context) {
  for (Variable* variable : std::exchange(context.awaitingVertexCount, {})) sizePerVertexArray(context, *variable);
}

}  // namespace refract::front

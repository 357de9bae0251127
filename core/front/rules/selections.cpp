#include "core/ast/resources.h"
#include "core/front/rules/declaration_rules.h"
#include "core/front/rules/expression_rules.h"
#include "core/front/rules/suggestions.h"

namespace refract::front {
namespace {

// What kind of array this is, if only constants may index it.
std::string_view needsConstantIndex(const Context& context, Expr base) {
  const ShaderInfo& info = context.info;
  const Variable* root = rootVariable(base);
  if (!base->type->isArray() || !root) return {};
  const Type* element = base->type->innermost();
  const bool relaxed = info.has(feature::kGpuShader5);
  if (element->isImage()) return "an array of images";
  if (element->isSampler() && info.version > 100 && !relaxed) return "an array of samplers";
  if (element->isStruct() && element->structure->isBlock) {
    if (root->storage == Storage::Buffer) return "an array of storage blocks";
    if (root->storage == Storage::Uniform && !relaxed) return "an array of uniform blocks";
  }
  const bool isOutput = root->storage == Storage::Output || root->storage == Storage::Fetched;
  if (info.stage == Stage::Fragment && isOutput && !root->isBuiltin()) return "an array of fragment outputs";
  if (root->builtin == BuiltinVariable::FragData && info.spec == Spec::WebGl2) return "in WebGL 2, gl_FragData";
  return {};
}

// Unless they are redeclared with a size, the two arrays of distances are as long as their constant indices reach.
bool measureDistances(Context& context, Expr base, Expr index) {
  const auto* reference = base->as<VariableRef>();
  const BuiltinVariable builtin = reference ? reference->variable->builtin : BuiltinVariable::None;
  if ((builtin != BuiltinVariable::ClipDistance && builtin != BuiltinVariable::CullDistance) ||
      context.redeclared.has(builtin))
    return true;
  if (!index->constant) {
    context.error(index->span, "'{}' must be redeclared with a size before a variable can index it",
                  reference->variable->name);
    return false;
  }
  std::uint32_t& used = context.distancesUsed[builtin == BuiltinVariable::CullDistance ? 1 : 0];
  used = std::max(used, index->constant->asUint() + 1);
  return true;
}

bool checkRange(Context& context, Expr base, Expr index) {
  const std::int64_t value =
      index->type == kInt ? std::int64_t{index->constant->asInt()} : std::int64_t{index->constant->asUint()};
  const std::uint32_t count = indexCount(base->type);
  if (value >= 0 && (value < count || count == Type::kUnsized)) return true;
  const Variable* root = rootVariable(base);
  if (value > 0 && root && root->builtin == BuiltinVariable::FragData && count == 1 && base->type->isArray()) {
    if (!context.require(onlyWith(Extension::ExtDrawBuffers), index->span, "an index of gl_FragData above 0"))
      return false;
    if (context.hasErrors()) return false;
  }
  Diagnostic& message = context.error(index->span, "index {} is outside '{}'", value, nameOf(base->type));
  if (count != Type::kUnsized) message.message += fmt::format(", whose indices run from 0 to {}", count - 1);
  return false;
}

Expr checkField(Context& context, Expr base, const Token& name) {
  const Struct& structure = *base->type->structure;
  for (std::uint32_t i = 0; i < structure.fields.size(); ++i)
    if (structure.fields[i].name == name.text())
      return structure.fields[i].type->isError() ? context.b.invalid({base}) : context.b.field(base, i);

  if (extentOf(context, base->type).incomplete) return context.b.invalid({base});
  Diagnostic& message = context.error(name.span, "'{}' has no member named '{}'", structure.name, name.text());
  NearestName nearest(name.text());
  for (const Field& field : structure.fields) nearest.consider(field.name);
  nearest.suggest(message, name.span);
  if (structure.span.known()) message.note(structure.span, "it is declared here");
  return context.b.invalid({base});
}

Expr checkSwizzle(Context& context, Expr base, const Token& name) {
  constexpr std::string_view kLetters = "xyzwrgbastpq";
  const std::string_view text = name.text();
  const auto refuse = [&](std::string_view why) {
    context.error(name.span, "'{}' has no '.{}': {}", nameOf(base->type), text, why);
    return context.b.invalid({base});
  };
  std::array<std::uint8_t, 4> components{};
  const std::size_t alphabet = kLetters.find(text[0]) / 4;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const std::size_t letter = kLetters.find(text[i]);
    if (letter == std::string_view::npos) return refuse("components are named by xyzw, rgba or stpq");
    if (i == components.size()) return refuse("a swizzle selects four components at most");
    if (letter / 4 != alphabet) return refuse("a swizzle cannot mix letters of xyzw, rgba and stpq");
    components[i] = static_cast<std::uint8_t>(letter % 4);
    if (components[i] >= base->type->rows) return refuse(fmt::format("it has only {} components", base->type->rows));
  }
  return context.b.swizzle(base, std::span(components).first(text.size()), kLetters[alphabet * 4]);
}

std::string_view whyReadOnly(const Context& context, const Variable& variable) {
  switch (variable.storage) {
    case Storage::Constant: return "a constant";
    case Storage::Uniform: return "a uniform";
    case Storage::Input:
      if (context.info.version > 100 || variable.isBuiltin()) return "an input";
      return context.info.stage == Stage::Vertex ? "an attribute" : "a varying, which a fragment shader can only read";
    default: return variable.qualifiers.flags.has(Flag::ConstParameter) ? "a const parameter" : "";
  }
}

bool isInvocationId(Expr index) {
  return index->is<VariableRef>() && index->cast<VariableRef>().variable->builtin == BuiltinVariable::InvocationId;
}

}  // namespace

Expr checkIndex(Context& context, Expr base, Expr index) {
  const auto invalid = [&] { return context.b.invalid({base, index}); };
  if (isBroken(base) || isBroken(index)) return invalid();
  if (!base->type->isArray() && !base->type->isMatrix() && !base->type->isVector()) {
    context.error(base->span, "a value of type '{}' cannot be indexed", nameOf(base->type));
    return invalid();
  }
  if (index->type != kInt && index->type != kUint) {
    Diagnostic& message = context.error(index->span, "an index must be an integer, not '{}'", nameOf(index->type));
    if (index->type == kFloat) suggestConversion(context, message, index, Scalar::Int);
    return invalid();
  }
  if (index->constant) {
    if (!checkRange(context, base, index)) return invalid();
  } else if (const std::string_view kind = needsConstantIndex(context, base); !kind.empty()) {
    context.error(index->span, "{} can be indexed only by a constant expression", kind);
    return invalid();
  }
  return measureDistances(context, base, index) ? context.b.index(base, index) : invalid();
}

Expr checkMember(Context& context, Expr base, const Token& name) {
  if (base->type->isVector()) return checkSwizzle(context, base, name);
  if (base->type->isStruct()) return checkField(context, base, name);
  if (!isBroken(base)) {
    Diagnostic& message =
        context.error(name.span, "a value of type '{}' has no member '{}'", nameOf(base->type), name.text());
    if (base->type->isArray() && name.text() == "length") message.fix("write 'length()'", name.span.after(), "()");
    if (base->type->isScalar()) message.note({}, "only vectors can be swizzled");
  }
  return context.b.invalid({base});
}

Expr checkLength(Context& context, Expr base) {
  if (isBroken(base)) return context.b.invalid({base});
  const bool hasComponents = base->type->isVector() || base->type->isMatrix();
  if (!base->type->isArray() && !(hasComponents && context.info.version >= 310)) {
    Diagnostic& message =
        context.error(context.b.span(), "a value of type '{}' has no '.length()'", nameOf(base->type));
    if (base->type->isVector()) message.note({}, "the length of a vector is 'length(v)'");
    return context.b.invalid({base});
  }
  context.require(since(300), context.b.span(), "'.length()'");
  return context.b.arrayLength(base);
}

Flags memoryFlagsOf(Expr selection) {
  Flags flags;
  for (; selectionBase(selection); selection = selectionBase(selection))
    if (const auto* access = selection->as<FieldAccess>()) flags |= access->field().qualifiers.flags;
  if (const auto* reference = selection->as<VariableRef>()) flags |= reference->variable->qualifiers.flags;
  return flags & kMemoryFlags;
}

bool checkWritable(Context& context, Expr target) {
  Expr root = target;
  Expr firstSelection = nullptr;
  for (; selectionBase(root); root = selectionBase(root)) {
    firstSelection = root;
    const auto* swizzle = root->as<Swizzle>();
    if (!swizzle) continue;
    unsigned seen = 0;
    for (const std::uint8_t component : swizzle->components()) {
      if ((std::exchange(seen, seen | 1U << component) & 1U << component) == 0) continue;
      context.error(root->span, "a swizzle that repeats a component cannot be written to");
      return false;
    }
  }
  if (!root->is<VariableRef>()) {
    context.error(target->span, "only a variable, or part of one, can be written to");
    return false;
  }

  const Variable& variable = *root->cast<VariableRef>().variable;
  std::string_view why = whyReadOnly(context, variable);
  if (variable.storage == Storage::Buffer && memoryFlagsOf(target).has(Flag::ReadOnly)) why = "readonly";
  if (!why.empty()) {
    const std::string_view name =
        variable.name.empty() && firstSelection ? firstSelection->cast<FieldAccess>().field().name : variable.name;
    Diagnostic& message = context.error(target->span, "cannot write to '{}': it is {}", name, why);
    if (variable.span.known()) message.note(variable.span, "it is declared here");
    return false;
  }
  if (isPerVertex(variable, context.info.stage) &&
      !(firstSelection && isInvocationId(firstSelection->cast<Index>().index()))) {
    context.error(target->span, "an invocation may write only its own vertex, '{}[gl_InvocationID]'", variable.name);
    return false;
  }
  changeable(variable).written = true;
  return true;
}

}  // namespace refract::front

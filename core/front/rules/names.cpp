#include "core/front/rules/expression_rules.h"
#include "core/front/rules/suggestions.h"

namespace refract::front {
namespace {

Variable* makeConstant(Context& context, std::string_view name, const Type* type, Precision precision,
                       std::array<int, 3> values) {
  Variable* variable = context.tree.makeVariable(name, type, precision, Storage::Constant);
  variable->builtin = BuiltinVariable::Constant;
  const auto constant = context.tree.arena().makeArray<Value>(type->components);
  for (std::size_t i = 0; i < constant.size(); ++i) constant[i] = Value::of(values[i]);
  variable->constant = constant.data();
  return variable;
}

Variable* makeLimit(Context& context, const BuiltinConstantInfo& row) {
  const int value = (row.limit ? context.limits.*row.limit : 1) * row.factor;
  return makeConstant(context, row.name, kInt, Precision::Medium, {value});
}

Variable* makeVectorConstant(Context& context, const BuiltinVariableInfo& row, const Token& name) {
  const Limits& limits = context.limits;
  std::array<int, 3> values = limits.maxComputeWorkGroupSize;
  if (row.name == "gl_MaxComputeWorkGroupCount") values.fill(limits.maxComputeWorkGroupCount);
  if (row.builtin == BuiltinVariable::WorkGroupSize) {
    values = context.info.layout.localSize;
    if (values[0] == kUnassigned) {
      context.error(name.span, "'gl_WorkGroupSize' is used before 'layout(local_size_x = ...) in;' sets it");
      return nullptr;
    }
  }
  return makeConstant(context, row.name, row.type, row.precision, values);
}

// The row that this shader can use, or else the one that it comes nearest to.
const BuiltinVariableInfo& nearestRow(const ShaderInfo& info, std::span<const BuiltinVariableInfo> rows) {
  const BuiltinVariableInfo* nearest = rows.data();
  for (const BuiltinVariableInfo& row : rows) {
    if (info.has(row.availability)) return row;
    if (row.availability.stages.has(info.stage)) nearest = &row;
  }
  return *nearest;
}

bool reportRemovedOutput(Context& context, const BuiltinVariableInfo& row, const Token& name) {
  const bool color = row.builtin == BuiltinVariable::FragColor || row.builtin == BuiltinVariable::FragData;
  if (!color || context.info.version == 100 || context.info.stage != Stage::Fragment) return false;
  Diagnostic& message =
      context.error(name.span, "'{}' does not exist in {}", row.name, versionName(context.info.version));
  for (const Variable* output : context.interface) {
    if (output->storage != Storage::Output || output->type != kVec4 || row.builtin != BuiltinVariable::FragColor)
      continue;
    message.fix(fmt::format("write '{}'", output->name), name.span, std::string(output->name));
    return true;
  }
  message.note({}, "declare an output instead, as in 'out vec4 color;'");
  return true;
}

Expr reference(Context& context, Variable& variable, const Token& name) {
  variable.mentioned = true;
  if (variable.type->isError()) return context.b.invalid({context.b.ref(&variable)});
  if (variable.type->isUnsizedArray()) {
    if (std::exchange(name.identifier->meaning->missingInItem, context.item) == 0)
      context.error(name.span, "'{}' is used before a layout declaration gives it its size", name.text());
    return context.b.invalid();
  }
  return context.b.ref(&variable);
}

Expr checkBuiltinName(Context& context, const Token& name) {
  Variable* variable = findBuiltinVariable(context, name);
  if (!variable) return context.b.invalid();
  if (context.withheld.has(variable->builtin))
    context.error(name.span, "'{}' was left out when gl_PerVertex was redeclared", name.text());
  context.info.mentionedBuiltins |= variable->builtin;
  return reference(context, *variable, name);
}

}  // namespace

Variable* findBuiltinVariable(Context& context, const Token& name) {
  Meaning& meaning = *name.identifier->meaning;
  if (meaning.builtin) return meaning.builtin;
  const Word* word = meaning.word;
  if (!word || (word->variables.empty() && !word->constant)) {
    reportUndeclared(context, name, NameRole::Value);
    return nullptr;
  }
  if (meaning.missingInItem != 0) return nullptr;

  if (word->constant) {
    if (context.requireWord(word->constant->availability, name)) meaning.builtin = makeLimit(context, *word->constant);
  } else if (const BuiltinVariableInfo& row = nearestRow(context.info, word->variables);
             !reportRemovedOutput(context, row, name) && context.requireWord(row.availability, name)) {
    meaning.builtin =
        row.storage == Storage::Constant ? makeVectorConstant(context, row, name) : context.tree.builtinVariable(row);
  }
  if (!meaning.builtin) meaning.missingInItem = context.item;
  return meaning.builtin;
}

Expr checkName(Context& context, const Token& name) {
  const Binding* binding = name.identifier->meaning->binding;
  if (!binding) return checkBuiltinName(context, name);
  switch (binding->kind) {
    case Binding::Kind::Variable: return reference(context, *binding->variable, name);
    case Binding::Kind::BlockMember:
      return context.b.field(reference(context, *binding->variable, name), binding->fieldIndex);
    case Binding::Kind::Broken: break;
    case Binding::Kind::Functions:
      context.error(name.span, "'{}' is a function, not a value", name.text())
          .note(binding->span, "it is declared here");
      break;
    case Binding::Kind::Struct:
      context.error(name.span, "'{}' is a type, not a value", name.text()).note(binding->span, "it is declared here");
      break;
    case Binding::Kind::BlockName:
      context
          .error(name.span, "'{}' names a block to the host; the shader uses its instance name or its members",
                 name.text())
          .note(binding->span, "it is declared here");
      break;
  }
  return context.b.invalid();
}

}  // namespace refract::front

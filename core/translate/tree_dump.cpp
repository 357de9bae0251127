#include "core/translate/tree_dump.h"

#include <fmt/core.h>

#include <array>

#include "core/base/stack.h"
#include "core/translate/symbol_text.h"

namespace refract {
namespace {

constexpr std::size_t kDeepestIndent = 100;  // or the text would grow with the square of a long chain

template <class Enum>
std::string_view wordFor(Enum value, std::initializer_list<std::string_view> words) {
  return words.begin()[static_cast<std::size_t>(value)];
}

std::string detailOf(const Node& node) {
  std::string text;
  switch (node.kind) {
    case NodeKind::VariableRef: return std::string(node.cast<VariableRef>().variable->name);
    case NodeKind::Unary:
      return fmt::format("{}{}", spellingOf(node.cast<Unary>().op), isPostfix(node.cast<Unary>().op) ? " after" : "");
    case NodeKind::Binary: return std::string(spellingOf(node.cast<Binary>().op));
    case NodeKind::Assign: return fmt::format("{}=", node.cast<Assign>().op ? spellingOf(*node.cast<Assign>().op) : "");
    case NodeKind::FieldAccess: return fmt::format(".{}", node.cast<FieldAccess>().field().name);
    case NodeKind::Swizzle:
      for (const std::uint8_t component : node.cast<Swizzle>().components())
        text += node.cast<Swizzle>().alphabet()[component];
      return "." + text;
    case NodeKind::Call: return std::string(node.cast<Call>().function->name);
    case NodeKind::BuiltinCall: return std::string(node.cast<BuiltinCall>().overload->name);
    case NodeKind::StructDeclaration: return std::string(node.cast<StructDeclaration>().structure->name);
    case NodeKind::PrecisionStatement:
      return typeText(node.cast<PrecisionStatement>().type, node.cast<PrecisionStatement>().precision);
    case NodeKind::Requalification:
      for (const Flag flag : node.cast<Requalification>().flags) text.append(text.empty() ? "" : " ") += nameOf(flag);
      return text;
    case NodeKind::Loop: return std::string(wordFor(node.cast<Loop>().form, {"for", "while", "do-while"}));
    case NodeKind::Case: return node.cast<Case>().value() ? "" : "default";
    case NodeKind::Jump: return std::string(wordFor(node.cast<Jump>().jump, {"break", "continue", "discard"}));
    case NodeKind::Prototype: return signatureText(*node.cast<Prototype>().function);
    case NodeKind::FunctionDefinition: return signatureText(*node.cast<FunctionDefinition>().function);
    case NodeKind::Declaration:
      for (const Declarator* declarator : node.cast<Declaration>().declarators()) {
        const Variable& variable = *declarator->variable;
        text.append(text.empty() ? "" : ", ") += variable.name.empty() ? variable.type->name : variable.name;
      }
      return text;
    case NodeKind::Declarator: return variableText(*node.cast<Declarator>().variable);
    case NodeKind::Program: {
      const ShaderInfo& info = *node.cast<Program>().info;
      return fmt::format("{} shader, ESSL {}.{:02}", nameOf(info.stage), info.version / 100, info.version % 100);
    }
    default: return text;
  }
}

void dump(const Node& node, std::string_view role, std::size_t level, std::string& text) {
  text.append(2 * std::min(level, kDeepestIndent), ' ');
  if (!role.empty()) text.append(role) += ": ";
  text.append(labelOf(node)) += '\n';
  for (std::size_t i = 0; i < node.childCount; ++i)
    if (const Node* child = node.children()[i]) dump(*child, roleOf(node, i), level + 1, text);
}

}  // namespace

std::string labelOf(const Node& node) {
  // clang-format off
  std::string label(wordFor(node.kind, {
      "Invalid", "Literal", "Variable", "Unary", "Binary", "Assign", "Conditional", "Index", "Field", "Swizzle",
      "Construct", "Call", "Built-in", "Length", "Block", "Statement", "Declaration", "Struct", "Precision",
      "Requalify", "If", "Loop", "Switch", "Case", "Jump", "Return", "Prototype", "Function", "Declarator", "Program"}));
  // clang-format on
  if (const std::string detail = detailOf(node); !detail.empty()) label += " " + detail;
  if (!node.isExpression() || node.is<Invalid>()) return label;
  const auto& expression = static_cast<const Expression&>(node);
  label += " : " + typeText(expression.type, expression.precision);
  return label + valueText(expression.type, expression.constant);
}

std::string_view roleOf(const Node& parent, std::size_t child) {
  if (parent.is<If>() || parent.is<Conditional>()) return wordFor(child, {"condition", "then", "else"});
  return parent.is<Loop>() ? wordFor(child, {"start", "condition", "step", "body"}) : "";
}

std::string dumpTree(const Program& program) {
  std::string text;
  onStackFor(program.depth, [&] { dump(program, {}, 0, text); });
  return text;
}

}  // namespace refract

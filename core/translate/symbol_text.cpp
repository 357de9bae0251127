#include "core/translate/symbol_text.h"

#include <fmt/core.h>

namespace refract {
namespace {

constexpr std::uint32_t kShownComponents = 16;

std::string scalarText(Scalar scalar, Value value) {
  switch (scalar) {
    case Scalar::Float: return fmt::format("{}", value.asFloat());
    case Scalar::Int: return std::to_string(value.asInt());
    case Scalar::Uint: return std::to_string(value.asUint());
    default: return value.asBool() ? "true" : "false";
  }
}

}  // namespace

std::string typeText(const Type* type, Precision precision) {
  return precision == Precision::None ? nameOf(type) : fmt::format("{} {}", nameOf(precision), nameOf(type));
}

std::string valueText(const Type* type, const Value* constant) {
  if (!constant || !type->innermost()->isBasic()) return {};
  if (type->isScalar()) return " = " + scalarText(type->scalar, *constant);
  std::string text = " = (";
  for (std::uint32_t i = 0; i < std::min(type->components, kShownComponents); ++i)
    text += (i == 0 ? "" : ", ") + scalarText(type->scalar, constant[i]);
  return text + (type->components > kShownComponents ? ", ...)" : ")");
}

std::string variableText(const Variable& variable) {
  constexpr std::array kWords{"",     "",       "const ",   "",        "out ",    "inout ",  "in ",
                              "out ", "inout ", "uniform ", "buffer ", "shared ", "uniform "};
  const std::string_view storage = kWords[static_cast<std::size_t>(variable.storage)];
  return fmt::format("{}{} {}", storage, typeText(variable.type, variable.precision), variable.name);
}

std::string signatureText(const Function& function) {
  std::string parameters;
  for (const Variable* parameter : function.parameters)
    parameters += (parameters.empty() ? "" : ", ") + variableText(*parameter);
  return fmt::format("{} {}({})", typeText(function.returnType, function.returnPrecision), function.name, parameters);
}

}  // namespace refract

#include "core/emit/hlsl/values.h"

#include <cmath>
#include <limits>

#include "core/emit/hlsl/expressions.h"

namespace refract::hlsl {
namespace {

constexpr std::uint32_t kMostComponentsOnALine = 16;

void writeScalar(const Context& c, TextWriter& out, Scalar scalar, Value value) {
  switch (scalar) {
    case Scalar::Float:
      if (std::isfinite(value.asFloat())) {
        out << value.asFloat();
      } else if (c.isModel3) {
        out << std::copysign(std::numeric_limits<float>::max(), value.asFloat());
      } else {
        out << fmt::format("asfloat({:#010x}u)", value.bits);
      }
      break;
    case Scalar::Int:
      if (value.asInt() == std::numeric_limits<std::int32_t>::min()) {
        out << "(-2147483647 - 1)";
      } else {
        out << value.asInt();
      }
      break;
    case Scalar::Uint: out << value.asUint() << 'u'; break;
    case Scalar::Bool: out << (value.asBool() ? "true" : "false"); break;
  }
}

void writeBasic(const Context& c, TextWriter& out, const Type* type, const Value* value) {
  if (type->isScalar()) return writeScalar(c, out, type->scalar, *value);
  out << basicName(type) << '(';
  for (std::uint32_t i = 0; i < type->components; ++i) {
    if (i > 0) out << ", ";
    writeScalar(c, out, type->scalar, value[i]);
  }
  out << ')';
}

std::uint32_t partCountOf(const Type* type) {
  return type->isStruct() ? static_cast<std::uint32_t>(type->structure->fields.size()) : indexCount(type);
}
const Type* partOf(const Type* type, std::uint32_t index) {
  return type->isStruct() ? type->structure->fields[index].type : indexedType(type);
}

void writeList(const Context& c, TextWriter& out, const Type* type, const Value* value) {
  if (type->isBasic()) return writeBasic(c, out, type, value);
  const bool isLong = type->components > kMostComponentsOnALine;
  if (isLong) {
    out.open();
  } else {
    out << '{';
  }
  std::uint32_t onLine = kMostComponentsOnALine;
  for (std::uint32_t i = 0; i < partCountOf(type); ++i) {
    const Type* part = partOf(type, i);
    if (i > 0) out << ',';
    onLine += 2 * part->components;
    if (isLong && onLine > kMostComponentsOnALine) {
      out.line();
      onLine = 2 * part->components;
    } else if (i > 0) {
      out << ' ';
    }
    writeList(c, out, part, value);
    value += part->components;
  }
  if (isLong) {
    out.close();
  } else {
    out << '}';
  }
}

// HLSL has no literal for an array or struct, so it becomes a named constant.
std::string_view namedConstant(Context& c, const Type* type, const Value* value) {
  TextWriter list;
  writeList(c, list, type, value);
  std::string text = list.finish().text;
  text.pop_back();
  return c.distinctHelper("constant", c.declaration(type, text), [&](std::string_view name) {
    return fmt::format("static const {} = {};", c.declaration(type, name), text);
  });
}

std::string_view structConstructor(Context& c, const Struct& structure) {
  const std::string_view type = c.typeName(structure.type);
  return c.distinctHelper("make" + capitalized(type), std::string(type), [&](std::string_view name) {
    const std::string_view made = c.ownName("made");
    std::string parameters;
    std::string stores;
    for (std::uint32_t i = 0; i < structure.fields.size(); ++i) {
      const std::string_view field = c.names.nameOf(structure, i);
      const std::string_view parameter = c.ownName("new" + capitalized(field) + (std::isupper(field[0]) ? "_" : ""));
      parameters += (i > 0 ? ", " : "") + c.declaration(structure.fields[i].type, parameter);
      stores += fmt::format("  {}.{} = {};\n", made, field, parameter);
    }
    return fmt::format("{0} {1}({2}) {{\n  {0} {3};\n{4}  return {3};\n}}", type, name, parameters, made, stores);
  });
}

std::string componentOf(std::string_view name, const Type* type, unsigned column, unsigned row) {
  if (type->isScalar()) return std::string(name);
  return type->isMatrix() ? fmt::format("{}[{}][{}]", name, column, row) : fmt::format("{}.{}", name, "xyzw"[row]);
}

// What each component of the result is, in terms of the parameters a, b, c...
std::vector<std::string> componentsOf(const Construct& construct) {
  const Type* type = construct.type;
  const Type* first = construct.arguments()[0]->type;
  std::vector<std::string> components;
  if (type->isMatrix() && construct.childCount == 1 && !first->isVector()) {
    for (unsigned column = 0; column < type->columns; ++column) {
      for (unsigned row = 0; row < type->rows; ++row) {
        const bool given = first->isScalar() ? column == row : column < first->columns && row < first->rows;
        const std::string_view identity = column == row ? "1.0" : "0.0";
        components.emplace_back(given ? componentOf("a", first, column, row) : identity);
      }
    }
    return components;
  }
  char parameter = 'a';
  for (const Expr argument : construct.arguments()) {
    const Type* from = argument->type;
    for (unsigned i = 0; i < from->components; ++i)
      components.push_back(componentOf({&parameter, 1}, from, i / from->rows, i % from->rows));
    ++parameter;
  }
  components.resize(type->components);
  return components;
}

std::string_view basicConstructor(Context& c, const Construct& construct) {
  const std::string_view type = basicName(construct.type);
  std::string parameters;
  char parameter = 'a';
  for (const Expr argument : construct.arguments()) {
    parameters += fmt::format("{}{} {}", parameter == 'a' ? "" : ", ", basicName(argument->type), parameter);
    ++parameter;
  }
  return c.distinctHelper("make" + capitalized(type), parameters, [&](std::string_view name) {
    std::string list;
    for (const std::string& component : componentsOf(construct)) list += (list.empty() ? "" : ", ") + component;
    return fmt::format("{0} {1}({2}) {{\n  return {0}({3});\n}}", type, name, parameters, list);
  });
}

// Whether HLSL's own constructor does the same, once the last vector is cut to size.
bool fitsNativeConstructor(const Construct& construct) {
  const bool makesMatrix = construct.type->isMatrix();
  if (makesMatrix && construct.childCount == 1 && construct.arguments()[0]->type->isScalar()) return false;
  return std::ranges::none_of(construct.arguments(), [&](Expr argument) {
    return argument->type->isMatrix() || (makesMatrix && argument->type->scalar != Scalar::Float);
  });
}

std::string comparison(Context& c, const Type* type, std::string_view left, std::string_view right) {
  if (type->isScalar()) return fmt::format("{} == {}", left, right);
  if (type->isVector()) return fmt::format("all({} == {})", left, right);
  return fmt::format("{}({}, {})", equalityHelper(c, type), left, right);
}

}  // namespace

void writeConstant(Context& c, const Type* type, const Value* value, Precedence loosest) {
  if (!type->isBasic()) {
    c.out << namedConstant(c, type, value);
    return;
  }
  const bool hasSign = type->isScalar() && type->scalar != Scalar::Uint && value->asInt() < 0;
  const Parentheses parentheses(c.out, hasSign ? Precedence::Prefix : Precedence::Postfix, loosest);
  writeBasic(c, c.out, type, value);
}

void writeInitializer(Context& c, const Type* type, const Value* value) { writeList(c, c.out, type, value); }

void writeZero(Context& c, const Type* type) {
  if (type->isScalar()) return writeScalar(c, c.out, type->scalar, {});
  c.out << '(' << c.typeName(type) << ")0";
}

void writeConstruct(Context& c, const Construct& construct, Precedence loosest) {
  const Type* type = construct.type;
  const auto arguments = construct.arguments();
  if (type->isStruct()) return writeCall(c, structConstructor(c, *type->structure), arguments);
  if (arguments[0]->type == type) return writeExpression(c, arguments[0], loosest);
  if (!fitsNativeConstructor(construct)) return writeCall(c, basicConstructor(c, construct), arguments);
  if (type->isVector() && arguments.size() == 1 && arguments[0]->type->isScalar()) {
    const Parentheses parentheses(c.out, Precedence::Prefix, loosest);
    c.out << '(' << basicName(type) << ')';
    return writeExpression(c, arguments[0], Precedence::Postfix);
  }

  c.out << basicName(type) << '(';
  std::uint32_t missing = type->components;
  for (const Expr argument : arguments) {
    if (missing < type->components) c.out << ", ";
    const bool cut = argument->type->components > missing;
    writeExpression(c, argument, cut ? Precedence::Postfix : Precedence::Assignment);
    if (cut) c.out << firstComponents(missing);
    missing -= argument->type->components;
  }
  c.out << ')';
}

std::string_view equalityHelper(Context& c, const Type* type) {
  const std::string wish = fmt::format("equal{}{}", capitalized(c.typeName(type)), type->isArray() ? "Arrays" : "");
  return c.distinctHelper(wish, c.declaration(type, {}), [&](std::string_view name) {
    const std::string_view left = c.ownName("lhs");
    const std::string_view right = c.ownName("rhs");
    const auto compareParts = [&](const Type* part, const std::string& selection) {
      return comparison(c, part, std::string(left) + selection, std::string(right) + selection);
    };
    std::string body;
    if (type->isArray()) {
      body = fmt::format("  bool same = true;\n  for (int i = 0; i < {}; ++i) same = same && {};\n  return same;",
                         type->length, compareParts(type->element, "[i]"));
    } else {
      for (std::uint32_t i = 0; i < partCountOf(type); ++i) {
        body += i == 0 ? "  return " : " &&\n         ";
        body += compareParts(partOf(type, i), type->isStruct() ? fmt::format(".{}", c.names.nameOf(*type->structure, i))
                                                               : fmt::format("[{}]", i));
      }
      body += ';';
    }
    return fmt::format("bool {}({}, {}) {{\n{}\n}}", name, c.declaration(type, left), c.declaration(type, right), body);
  });
}

}  // namespace refract::hlsl

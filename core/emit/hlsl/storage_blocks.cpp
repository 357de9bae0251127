#include "core/emit/hlsl/storage_blocks.h"

#include "core/ast/memory_layout.h"
#include "core/emit/hlsl/constant_buffers.h"
#include "core/emit/hlsl/expressions.h"
#include "core/emit/hlsl/images.h"
#include "core/passes/hlsl/block_copies.h"

namespace refract::hlsl {
namespace {

constexpr std::uint64_t kComponentBytes = 4;

// In bytes.
struct Place {
  struct Term {
    Expr index;
    std::uint64_t stride;
  };

  std::string_view buffer;
  LayoutRules rules;
  std::uint64_t offset = 0;
  std::vector<Term> terms;
  std::vector<std::uint64_t> components;  // from the offset on, by column; none until the type is basic

  bool isOneRun() const {
    for (std::size_t i = 1; i < components.size(); ++i)
      if (components[i] != components[0] + i * kComponentBytes) return false;
    return components.size() <= 4;
  }
};

std::vector<std::uint64_t> componentOffsetsOf(const Type* type, LayoutRules rules) {
  const std::uint64_t stride = layoutOf(type, rules).matrixStride;
  const bool byRow = type->isMatrix() && rules.rowMajor;
  std::vector<std::uint64_t> offsets;
  for (unsigned column = 0; column < type->columns; ++column)
    for (unsigned row = 0; row < type->rows; ++row)
      offsets.push_back(byRow ? row * stride + column * kComponentBytes : column * stride + row * kComponentBytes);
  return offsets;
}

Place placeOf(Context& c, Expr chain) {
  if (const auto element = blockElementOf(chain)) {
    c.noteUse(*element->block);
    return {c.blockName(*element->block, element->index), LayoutRules::of(*element->block), 0, {}, {}};
  }
  const Expr base = selectionBase(chain);
  Place place = placeOf(c, base);
  if (const auto* member = chain->as<FieldAccess>()) {
    place.offset += fieldOffsetsOf(*base->type->structure, place.rules)[member->fieldIndex];
    place.rules = place.rules.within(member->field());
  } else if (const auto* swizzle = chain->as<Swizzle>()) {
    const std::vector<std::uint64_t> whole = std::exchange(place.components, {});
    for (const std::uint8_t component : swizzle->components()) place.components.push_back(whole[component]);
  } else if (const Expr index = chain->cast<Index>().index(); !base->type->isArray()) {
    const auto part = std::span(place.components).subspan(std::size_t{index->constant->asUint()} * chain->type->rows);
    place.components = std::vector(part.begin(), part.begin() + chain->type->rows);
  } else if (index->constant) {
    place.offset += index->constant->asUint() * layoutOf(base->type, place.rules).arrayStride;
  } else {
    place.terms.push_back({index, layoutOf(base->type, place.rules).arrayStride});
  }
  if (place.components.empty() && chain->type->isBasic())
    place.components = componentOffsetsOf(chain->type, place.rules);
  return place;
}

void writeAddress(Context& c, const Place& place, std::uint64_t further) {
  const std::uint64_t offset = place.offset + further;
  std::string_view separator;
  for (const Place::Term& term : place.terms) {
    c.out << std::exchange(separator, " + ");
    writeExpression(c, term.index, Precedence::Product);
    c.out << " * " << term.stride;
  }
  if (offset > 0 || place.terms.empty()) c.out << separator << offset;
}

// What turns words into values of that type, and back. Empty if they are the same.
std::string_view fromWords(const Type* type) {
  if (type->scalar == Scalar::Bool) return basicName(type);
  if (type->scalar == Scalar::Uint) return {};
  return type->scalar == Scalar::Float ? "asfloat" : "asint";
}
std::string_view toWords(const Type* type) {
  if (type->scalar == Scalar::Bool) return basicName(withScalar(type, Scalar::Uint));
  return type->scalar == Scalar::Uint ? "" : "asuint";
}

void writeAsWords(Context& c, Expr value) {
  const Node* argument = value;
  if (toWords(value->type).empty()) return writeExpression(c, value);
  writeCall(c, toWords(value->type), NodeList<Expression>({&argument, 1}));
}

void writeRunMethod(Context& c, const Place& place, std::string_view verb) {
  c.out << place.buffer << '.' << verb;
  if (place.components.size() > 1) c.out << place.components.size();
  c.out << '(';
  writeAddress(c, place, place.components[0]);
}

std::string_view scatteredLoadHelper(Context& c, const Place& place, const Type* type) {
  const std::string_view address = c.ownName("address");
  std::string list;
  for (const std::uint64_t offset : place.components)
    list += fmt::format("{}\n      {}({}.Load({} + {}))", list.empty() ? "" : ",", fromWords(scalarType(type->scalar)),
                        place.buffer, address, offset);
  const std::string_view typeName = basicName(type);
  return c.distinctHelper("load" + capitalized(typeName), list, [&](std::string_view name) {
    return fmt::format("{0} {1}(uint {2}) {{\n  return {0}({3});\n}}", typeName, name, address, list);
  });
}

std::string_view scatteredStoreHelper(Context& c, const Place& place, const Type* type) {
  const std::string_view address = c.ownName("address");
  const std::string_view value = c.ownName("stored");
  std::string body;
  for (unsigned i = 0; i < type->components; ++i) {
    const std::string column = type->isMatrix() ? fmt::format("[{}]", i / type->rows) : "";
    body += fmt::format("  {}.Store({} + {}, {}({}{}.{}));\n", place.buffer, address, place.components[i],
                        toWords(scalarType(type->scalar)), value, column, "xyzw"[i % type->rows]);
  }
  return c.distinctHelper("store" + capitalized(basicName(type)), body, [&](std::string_view name) {
    return fmt::format("void {}(uint {}, {} {}) {{\n{}}}", name, address, basicName(type), value, body);
  });
}

// A raw buffer holds uints, so whether its own minimum and maximum go by sign depends on the compiler.
std::string_view signedExtremeHelper(Context& c, std::string_view buffer, std::string_view operation) {
  return c.distinctHelper("atomic" + capitalized(operation), std::string(buffer), [&](std::string_view name) {
    return fmt::format(
        "int {0}(uint {3}, int {4}) {{\n"
        "  uint {5};\n"
        "  uint {6} = {1}.Load({3});\n"
        "  [loop] do {{\n"
        "    {5} = {6};\n"
        "    {1}.InterlockedCompareExchange({3}, {5}, asuint({2}(asint({5}), {4})), {6});\n"
        "  }} while ({6} != {5});\n"
        "  return asint({6});\n}}",
        name, buffer, operation, c.ownName("address"), c.ownName("operand"), c.ownName("expected"), c.ownName("found"));
  });
}

}  // namespace

void writeBufferLoad(Context& c, Expr place) {
  const Place found = placeOf(c, place);
  if (!found.isOneRun() || place->type->isMatrix()) {
    c.out << scatteredLoadHelper(c, found, place->type) << '(';
    writeAddress(c, found, 0);
    c.out << ')';
    return;
  }
  const std::string_view conversion = fromWords(place->type);
  if (!conversion.empty()) c.out << conversion << '(';
  writeRunMethod(c, found, "Load");
  c.out << (conversion.empty() ? ")" : "))");
}

void writeBufferStore(Context& c, Expr place, Expr value) {
  const Place found = placeOf(c, place);
  // glslang evaluates the value of a wide store once for each word.
  if (found.isOneRun() && (place->type->isScalar() ||
                           (place->type->isVector() && !value->hasSideEffects() && !value->holds(Trait::BufferUse)))) {
    writeRunMethod(c, found, "Store");
    c.out << ", ";
    writeAsWords(c, value);
  } else {
    c.out << scatteredStoreHelper(c, found, place->type) << '(';
    writeAddress(c, found, 0);
    c.out << ", ";
    writeExpression(c, value);
  }
  c.out << ')';
}

void writeBufferArrayLength(Context& c, Expr array) {
  const Place place = placeOf(c, array);
  c.out << c.distinctHelper(
               "lengthOf" + capitalized(place.buffer), std::string(place.buffer),
               [&](std::string_view name) {
                 return fmt::format(
                     "int {0}() {{\n  uint {1};\n  {2}.GetDimensions({1});\n  return max(int({1}) - {3}, 0) / {4};\n}}",
                     name, c.ownName("bytes"), place.buffer, place.offset,
                     layoutOf(array->type, place.rules).arrayStride);
               })
        << "()";
}

void writeAtomic(Context& c, const BuiltinCall& call, std::string_view result) {
  constexpr std::array<std::string_view, 8> kOperations{"Add", "Min", "Max",      "And",
                                                        "Or",  "Xor", "Exchange", "CompareExchange"};
  const bool onImage = isImageAtomic(call.builtin());
  const Builtin first = onImage ? Builtin::ImageAtomicAdd : Builtin::AtomicAdd;
  const std::string_view operation =
      kOperations[static_cast<std::size_t>(call.builtin()) - static_cast<std::size_t>(first)];
  const auto arguments = call.arguments();
  const bool onBlock = liesIn(arguments[0], Storage::Buffer);
  c.needsModel5 = true;

  if (onBlock) {
    const Place place = placeOf(c, arguments[0]);
    if (call.type == kInt && (operation == "Min" || operation == "Max")) {
      c.out << result << " = " << signedExtremeHelper(c, place.buffer, operation == "Min" ? "min" : "max") << '(';
      writeAddress(c, place, place.components[0]);
      c.out << ", ";
      writeExpression(c, arguments[1]);
      c.out << ')';
      return;
    }
    c.out << place.buffer << ".Interlocked" << operation << '(';
    writeAddress(c, place, place.components[0]);
  } else {
    c.out << "Interlocked" << operation << '(';
    onImage ? writeTexel(c, call) : writeExpression(c, arguments[0]);
  }
  for (std::size_t i = onImage ? 2 : 1; i < arguments.size(); ++i) {
    c.out << ", ";
    onBlock ? writeAsWords(c, arguments[i]) : writeExpression(c, arguments[i]);
  }
  c.out << ", " << result << ')';
}

}  // namespace refract::hlsl

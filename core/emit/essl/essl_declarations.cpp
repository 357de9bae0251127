#include <ranges>

#include "core/ast/resources.h"
#include "core/emit/essl/essl_preamble.h"
#include "core/emit/essl/essl_printer.h"

namespace refract::essl {
namespace {

bool canShareStatement(const Variable& first, const Variable& second) {
  return first.storage <= Storage::Constant && first.storage == second.storage && first.precision == second.precision &&
         first.type->innermost() == second.type->innermost() && first.qualifiers.flags == second.qualifiers.flags;
}

// What a field has to say for itself, beside what its block says.
Qualifiers ownQualifiers(const Field& field, const Qualifiers& block) {
  Qualifiers own = field.qualifiers;
  own.flags -= block.flags;
  own.packing = Packing::Unspecified;
  if (own.interpolation == block.interpolation) own.interpolation = Interpolation::Unspecified;
  const bool sameOrder = (own.matrixOrder == MatrixOrder::RowMajor) == (block.matrixOrder == MatrixOrder::RowMajor);
  const Type* base = field.type->innermost();
  if (sameOrder || !(base->isMatrix() || base->isStruct())) own.matrixOrder = MatrixOrder::Unspecified;
  return own;
}

}  // namespace

void Printer::declaration(const Declaration& node, bool inOneStatement) {
  const Variable* previous = nullptr;
  for (const Declarator* each : node.declarators()) {
    if (previous && (inOneStatement || canShareStatement(*previous, *each->variable))) {
      out_ << ',';
    } else {
      if (previous) (out_ << ';').line();
      typeOf(*each->variable);
    }
    declarator(*each);
    previous = each->variable;
  }
}

void Printer::declarator(const Declarator& node) {
  const Variable& variable = *node.variable;
  if (variable.name.empty()) return;
  out_ << ' ';
  const TextWriter::Mapped mapped(out_, node);
  out_ << names_.nameOf(variable);
  // The driver's patches may be of another size than those of our limits.
  const bool perVertex = variable.type->isArray() && isPerVertex(variable, info_.stage);
  if (perVertex) out_ << "[]";
  if (variable.builtin == BuiltinVariable::LastFragData)
    out_ << "[gl_MaxDrawBuffers]";
  else
    dimensions(perVertex ? variable.type->element : variable.type);
  if (!node.initializer()) return;
  out_ << " = ";
  expression(node.initializer(), Precedence::Assignment);
}

void Printer::typeOf(const Variable& variable) {
  Qualifiers shown = variable.qualifiers;
  if (variable.isBuiltin()) shown.flags -= Flag::Invariant;  // a statement of its own says that
  qualifiers(shown, storageWord(variable));
  if (variable.isBlock())
    fields(*variable.type->innermost()->structure, variable.qualifiers);
  else
    baseType(variable.type, variable.precision);
}

// In the one order that ESSL 3.00 allows, but with the layout in front where the version lets it be.
void Printer::qualifiers(const Qualifiers& of, std::string_view storage) {
  const auto flags = [&](Flags which) {
    for (const Flag flag : of.flags& which) out_ << nameOf(flag) << ' ';
  };
  if (info_.version > 300) layout(of);
  flags(Flag::Precise);
  flags(Flag::Invariant);
  if (of.interpolation != Interpolation::Unspecified) out_ << nameOf(of.interpolation) << ' ';
  if (info_.version <= 300) layout(of);
  flags({Flag::Centroid, Flag::Sample, Flag::Patch, Flag::ConstParameter});
  flags(kMemoryFlags);
  if (!storage.empty()) out_ << storage << ' ';
}

void Printer::layout(const Qualifiers& of) {
  LayoutWriter words(out_);
  if (of.packing > Packing::Shared) words.add(nameOf(of.packing));
  if (of.matrixOrder != MatrixOrder::Unspecified) words.add(nameOf(of.matrixOrder));
  words.add("location", of.location).add("index", of.index).add("binding", of.binding).add("offset", of.offset);
  if (of.format != ImageFormat::Unspecified) words.add(nameOf(of.format));
  if (of.depth != DepthLayout::Unspecified) words.add(nameOf(of.depth));
  for (const Flag flag : of.flags& Flags{Flag::Yuv, Flag::NonCoherent}) words.add(nameOf(flag));
  words.finish();
}

void Printer::fields(const Struct& structure, const Qualifiers& inherited) {
  (out_ << names_.nameOf(structure) << ' ').open();
  for (const Field& field : structure.fields) {
    out_.line();
    qualifiers(ownQualifiers(field, inherited), {});
    baseType(field.type, field.precision);
    out_ << ' ' << field.name;
    dimensions(field.type);
    out_ << ';';
  }
  out_.close();
}

void Printer::signature(const Function& function) {
  baseType(function.returnType, function.returnPrecision);
  dimensions(function.returnType);
  out_ << ' ' << names_.nameOf(function) << '(';
  std::string_view separator;
  for (const Variable* parameter : function.parameters) {
    out_ << std::exchange(separator, ", ");
    typeOf(*parameter);
    out_ << ' ' << names_.nameOf(*parameter);
    dimensions(parameter->type);
  }
  out_ << ')';
}

void Printer::baseType(const Type* type, Precision precision) {
  const Type* base = type->innermost();
  if (inEmulation_ && precision == Precision::High)
    out_ << "emu_precision ";
  else if (precision != Precision::None && precision != defaultPrecisionOf(base))
    out_ << nameOf(precision) << ' ';
  out_ << (base->isStruct() ? names_.nameOf(*base->structure) : base->name);
}

void Printer::dimensions(const Type* type) {
  for (; type->isArray(); type = type->element) {
    out_ << '[';
    if (!type->isUnsizedArray()) out_ << type->length;
    out_ << ']';
  }
}

std::string_view Printer::storageWord(const Variable& variable) const {
  if (variable.builtin >= BuiltinVariable::LastFragData && variable.builtin <= BuiltinVariable::LastFragStencil)
    return {};
  const bool vertex = info_.stage == Stage::Vertex;
  switch (variable.storage) {
    case Storage::Constant: return "const";
    case Storage::OutParameter: return "out";
    case Storage::InOutParameter:
    case Storage::Fetched: return "inout";
    case Storage::Input:
      if (info_.version > 100) return "in";
      return vertex ? "attribute" : "varying";
    case Storage::Output: return info_.version == 100 && vertex ? "varying" : "out";
    case Storage::Uniform:
    case Storage::Driver: return "uniform";
    case Storage::Buffer: return "buffer";
    case Storage::Shared: return "shared";
    default: return {};
  }
}

Precision Printer::defaultPrecisionOf(const Type* base) const {
  if (base->isBasic()) base = base->scalar == Scalar::Float ? kFloat : kInt;
  for (const DefaultPrecision& given : std::views::reverse(defaults_))
    if (given.type == base) return given.precision;
  const bool fragment = info_.stage == Stage::Fragment;
  if (base == kFloat) return fragment ? Precision::None : Precision::High;
  if (base == kInt) return fragment ? Precision::Medium : Precision::High;
  const bool plainSampler = base->isSampler() && base->scalar == Scalar::Float && !base->shadow &&
                            (base->shape == TextureShape::Flat || base->shape == TextureShape::Cube);
  return plainSampler ? Precision::Low : Precision::None;
}

}  // namespace refract::essl

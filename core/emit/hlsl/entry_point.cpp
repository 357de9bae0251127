#include "core/emit/hlsl/entry_point.h"

#include "core/emit/hlsl/signature.h"
#include "core/emit/hlsl/statements.h"

namespace refract::hlsl {
namespace {

void writeGlobal(Context& c, TextWriter& out, const Type* type, std::string_view name, const Qualifiers& qualifiers,
                 bool isOutput) {
  out.line() << "static " << (isOutput && qualifiers.flags.hasAny({Flag::Precise, Flag::Invariant}) ? "precise " : "")
             << c.typeName(type) << ' ' << name;
  if (type->isArray()) {
    out << arraySuffix(type);
  } else if (isOutput) {
    out << " = (" << c.typeName(type) << ")0";
  }
  out << ';';
}

void writeGlobal(Context& c, TextWriter& out, const Variable& variable) {
  const bool isOutput = variable.storage == Storage::Output;
  if (!variable.name.empty())
    return writeGlobal(c, out, variable.type, c.names.nameOf(variable), variable.qualifiers, isOutput);
  const Struct& block = *variable.type->structure;
  for (std::uint32_t i = 0; i < block.fields.size(); ++i)
    writeGlobal(c, out, block.fields[i].type, c.names.nameOf(block, i), block.fields[i].qualifiers, isOutput);
}

void writeStruct(TextWriter& out, std::string_view name, const std::vector<SignatureField>& fields) {
  out.blankLine();
  out.line() << "struct " << name << ' ';
  out.open();
  for (const SignatureField& field : fields) out.line() << field.declaration << ';';
  out.close() << ';';
}

void writeTransfers(TextWriter& out, const std::vector<SignatureField>& fields) {
  for (const SignatureField& field : fields) writeLines(out, field.transfer);
}

}  // namespace

void writeInterfaceGlobals(Context& c, TextWriter& out) {
  out.blankLine();
  c.program.forEachGlobal([&](const Variable& global) {
    if (isInSignature(c, global)) writeGlobal(c, out, global);
  });
  for (const Variable* builtin : c.usedBuiltins())
    if (builtin->builtin != BuiltinVariable::NumWorkGroups) writeGlobal(c, out, *builtin);
}

void writeEntryPoint(Context& c) {
  const Signature signature = signatureOf(c);
  TextWriter& out = c.out;
  const std::string_view inputType = signature.inputs.empty() ? "" : c.ownName("Input");
  const std::string_view outputType = signature.outputs.empty() ? "void" : c.ownName("Output");
  if (!signature.inputs.empty()) writeStruct(out, inputType, signature.inputs);
  if (!signature.outputs.empty()) writeStruct(out, outputType, signature.outputs);

  out.blankLine();
  const StageLayout& layout = c.program.info->layout;
  if (c.stage == Stage::Compute) {
    const auto size = [&](std::size_t axis) { return std::max(layout.localSize[axis], 1); };
    out.line() << "[numthreads(" << size(0) << ", " << size(1) << ", " << size(2) << ")]";
  }
  if (layout.earlyFragmentTests) out.line() << "[earlydepthstencil]";
  c.needsModel5 |= c.stage == Stage::Compute || layout.earlyFragmentTests;

  out.line() << outputType << " main(";
  if (!signature.inputs.empty()) out << inputType << " input";
  out << ") ";
  out.open();
  writeTransfers(out, signature.inputs);
  out.line() << mainName(c) << "();";
  if (!signature.outputs.empty()) {
    out.line() << outputType << " output = (" << outputType << ")0;";
    writeTransfers(out, signature.outputs);
    out.line() << "return output;";
  }
  out.close();
}

}  // namespace refract::hlsl

#include "core/emit/hlsl/hlsl_writer.h"

#include "core/base/stack.h"
#include "core/emit/hlsl/entry_point.h"
#include "core/emit/hlsl/resources.h"
#include "core/emit/hlsl/signature.h"
#include "core/emit/hlsl/statements.h"

namespace refract {
namespace hlsl {
namespace {

// All are declared at file scope, where the helpers that construct and compare them can see them.
class StructWriter {
public:
  StructWriter(Context& c, TextWriter& out) : c_(c), out_(out), written_(c.program.symbolCount) {}

  void writeAll() {
    visit(&c_.program);
    c_.program.forEachGlobal([&](const Variable& global) {
      if (global.isBlock() && !global.name.empty() && isInSignature(c_, global))
        write(*global.type->innermost()->structure, c_.program);
    });
  }

private:
  void visit(const Node* node) {
    if (!node || !node->holds(NodeKind::StructDeclaration)) return;
    if (const auto* declaration = node->as<StructDeclaration>()) write(*declaration->structure, *node);
    for (const Node* child : node->children()) visit(child);
  }

  void write(const Struct& structure, const Node& source) {
    if (written_[structure.id] || structure.type->holdsOpaque) return;
    written_[structure.id] = true;
    out_.blankLine();
    out_.line();
    const TextWriter::Mapped mapped(out_, source);
    out_ << "struct " << c_.names.nameOf(structure) << ' ';
    out_.open();
    for (std::uint32_t i = 0; i < structure.fields.size(); ++i)
      out_.line() << c_.declaration(structure.fields[i].type, c_.names.nameOf(structure, i)) << ';';
    out_.close() << ';';
  }

  Context& c_;
  TextWriter& out_;
  std::vector<bool> written_;
};

std::string profileOf(const Context& c) {
  const std::string_view model = c.needsModel5 ? "5_0" : "4_1";
  const char stage = c.stage == Stage::Fragment ? 'p' : nameOf(c.stage)[0];
  return fmt::format("{}s_{}", stage, c.isModel3 ? "3_0" : model);
}

TextOutput write(const Program& program, Target target) {
  Context c(program, target);
  writeCode(c);
  writeEntryPoint(c);

  TextWriter declarations;
  StructWriter(c, declarations).writeAll();
  writeResources(c, declarations);
  writeInterfaceGlobals(c, declarations);
  declarations.blankLine();
  writeLines(declarations, c.helperText());

  TextWriter whole;
  whole << "// Compile as " << profileOf(c) << ", with the entry point main.";
  whole.blankLine();
  whole.append(std::move(declarations));
  whole.blankLine();
  whole.append(std::move(c.out));
  return whole.finish();
}

}  // namespace
}  // namespace hlsl

TextOutput writeHlsl(const Program& program, Target target) {
  TextOutput output;
  onStackFor(program.depth, [&] { output = hlsl::write(program, target); });
  return output;
}

}  // namespace refract

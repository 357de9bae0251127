#include "core/emit/essl/essl_writer.h"

#include <algorithm>

#include "core/ast/walk.h"
#include "core/base/stack.h"
#include "core/emit/essl/essl_preamble.h"
#include "core/emit/essl/essl_printer.h"

namespace refract {
namespace {

// The author's names were legal in the input. They can only clash with what the passes and the driver have added.
class ReservedWords {
public:
  ReservedWords(const Program& program, const TargetOptions* options) {
    if (options && essl::outputVersion(*program.info, *options) != program.info->version) words_ = {"buffer", "shared"};
    words_.emplace_back("emu_precision");
    forEach<BuiltinCall>(&program, [&](const BuiltinCall& call) {
      if (!(*this)(call.overload->name)) words_.push_back(call.overload->name);
    });
  }

  bool operator()(std::string_view name) const {
    return name.starts_with("GL_") || std::ranges::find(words_, name) != words_.end();
  }

private:
  std::vector<std::string_view> words_;
};

TextOutput print(const Program& program, const TargetOptions* options) {
  TextOutput output;
  onStackFor(program.depth, [&] {
    const ReservedWords reserved(program, options);
    const Namer names(program, {.exactInterface = true, .overloading = true}, reserved);
    output = essl::Printer(program, names, options).print();
  });
  return output;
}

}  // namespace

TextOutput writeEssl(const Program& program, const TargetOptions& options) { return print(program, &options); }

TextOutput printSnapshot(const Program& program) { return print(program, nullptr); }

}  // namespace refract

#pragma once

#include <string>
#include <vector>

#include "core/ast/builder.h"
#include "core/front/preprocessor.h"
#include "core/front/rules/scopes.h"
#include "core/front/rules/written.h"

namespace refract::front {

// Limits of this translator, as opposed to the device's.
inline constexpr std::uint32_t kMaxNesting = 512;
inline constexpr std::uint32_t kMaxTreeDepth = 100'000;
inline constexpr std::uint32_t kMaxTypeNesting = 64;
inline constexpr std::uint32_t kMaxFields = 16'383;
inline constexpr std::uint32_t kMaxVariableComponents = 1U << 26;
inline constexpr std::uint32_t kMaxConstructedComponents = 1U << 20;

struct TypeExtent {
  std::uint32_t structDepth = 0;
  std::uint64_t leaves = 1;  // scalars and opaque values
  bool incomplete = false;   // a struct that lost members to an error
};

struct BlockDefaults {
  Packing packing = Packing::Shared;
  MatrixOrder matrixOrder = MatrixOrder::ColumnMajor;
};

// What the parser and the rules share while one shader is read. Rules report what is wrong and carry on: an expression
// that has been reported has the error type, and nothing more is said about whatever contains it.
class Context {
public:
  Context(const PreprocessedShader& shader, const SourceSet& texts, Tree& shaderTree, Diagnostics& diagnostics);

  template <class... Args>
  Diagnostic& error(Span span, fmt::format_string<Args...> format, Args&&... args) {
    // A second fault in the very same text is the first one again.
    const bool repeats = !muted_ && std::exchange(lastError_, span) == span;
    return (repeats ? discarded_ : sink()).error(span, format, std::forward<Args>(args)...);
  }
  template <class... Args>
  Diagnostic& warning(Span span, fmt::format_string<Args...> format, Args&&... args) {
    return sink().warning(span, format, std::forward<Args>(args)...);
  }
  // Between a syntax error and the recovery from it, messages would only be its echoes.
  void setMuted(bool muted) { muted_ = muted; }
  // What a statement seemed to mean is beside the point once it turns out to be malformed.
  void beginStatement() { errorsBeforeStatement_ = errorCount(); }
  void retractStatementErrors() {
    if (muted_) return;
    diagnostics_.retractErrorsTo(errorsBeforeStatement_);
    lastError_ = {};
  }
  std::size_t errorCount() const { return diagnostics_.errorCount(); }
  bool hasErrors() const { return diagnostics_.errorCount() > errorsBefore_; }
  bool gaveUp() const { return diagnostics_.full(); }

  // Whether the shader may use `what`; if not, says what it would take.
  bool require(const Availability& feature, Span span, std::string_view what) {
    return (feature.stages.has(info.stage) && feature.inCore(info.version)) || requireBeyondCore(feature, span, what);
  }
  bool requireWord(const Availability& feature, const Token& word);

  const PreprocessedShader& source;
  const SourceSet& sources;
  Tree& tree;
  ShaderInfo& info;
  const Limits& limits;
  Builder b;
  Scopes scopes;

  std::uint32_t item = 0;              // counts top-level items, from 1
  const Function* function = nullptr;  // whose body is being read
  std::vector<Stmt> pending;           // to go before the statement being read: its structs and temporaries
  std::vector<Variable*> interface;
  std::vector<Variable*> awaitingVertexCount;    // per-vertex arrays that a later layout will size or check
  std::vector<TypeExtent> structExtents;         // by symbol id
  std::vector<std::int32_t> nextCounterOffsets;  // by binding
  BlockDefaults uniformDefaults;
  BlockDefaults bufferDefaults;
  BuiltinVariables redeclared;
  BuiltinVariables withheld;                     // left out of a redeclared gl_PerVertex
  std::array<std::uint32_t, 2> distancesUsed{};  // how many clip and cull distances constant indices reach

private:
  Diagnostics& sink() { return muted_ ? discarded_ : diagnostics_; }
  bool requireBeyondCore(const Availability& feature, Span span, std::string_view what);
  void reportVersion(std::uint16_t needed, Span span, std::string_view what);

  Diagnostics& diagnostics_;
  Diagnostics discarded_;
  std::size_t errorsBefore_;
  std::size_t errorsBeforeStatement_ = 0;
  Span lastError_;
  bool muted_ = false;
  std::uint16_t versionAskedFor_ = 0;
};

std::string versionName(int version);  // "ESSL 3.00"

inline bool isBroken(Expr expression) { return expression->type->isError(); }

// Until the tree is published, the front end may still record facts in its own variables.
inline Variable& changeable(const Variable& variable) { return const_cast<Variable&>(variable); }

}  // namespace refract::front

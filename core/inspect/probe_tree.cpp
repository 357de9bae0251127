#include "core/inspect/probe_tree.h"

#include "core/ast/edit.h"
#include "core/ast/rewriter.h"

namespace refract {
namespace {

constexpr const Type* kWords = vectorType(Scalar::Uint, 4);
constexpr BuiltinVariables kColorBuiltins{BuiltinVariable::FragColor, BuiltinVariable::FragData,
                                          BuiltinVariable::SecondaryFragColor, BuiltinVariable::SecondaryFragData};

// Whether the parent needs that child itself, so that no call can stand in for it.
bool needsPlace(const Node& parent, std::size_t child, bool parentIsPlace) {
  if (!parent.isExpression()) return parent.is<Requalification>();
  const auto expression = static_cast<Expr>(&parent);
  if (writesChild(*expression, child)) return true;
  if (child != 0) return false;
  if (const auto* call = parent.as<BuiltinCall>()) return isInterpolation(call->builtin());
  return parentIsPlace && selectionBase(expression);
}

void findSiteIn(const Node& node, std::uint32_t offset, bool isPlace, ProbeSite& best) {
  const auto offer = [&](Expr value, Span span) {
    const bool fits = (value->type->isScalar() || value->type->isVector()) && span.contains({offset, offset + 1});
    // All that a macro writes has one span; the outermost is what the author sees.
    if (fits && (!best.value || span.end - span.begin < best.span.end - best.span.begin)) best = {value, span};
  };
  if (node.isExpression()) {
    if (static_cast<Expr>(&node)->constant) return;
    if (!isPlace) offer(static_cast<Expr>(&node), node.span);
  } else if (const auto* declarator = node.as<Declarator>()) {
    const Expr initializer = declarator->initializer();
    if (initializer && !declarator->variable->constant) offer(initializer, join(declarator->variable->span, node.span));
  }
  for (std::size_t i = 0; i < node.childCount; ++i)
    if (const Node* child = node.children()[i]) findSiteIn(*child, offset, needsPlace(node, i, isPlace), best);
}

// Hands the probed value to the recorder, and turns the author's outputs into plain globals.
class ProbeInserter final : public Rewriter {
public:
  ProbeInserter(const Program* program, Builder& b, Expr value, const Function* recorder)
      : Rewriter(b, program->traits), value_(value), recorder_(recorder), globals_(program->symbolCount) {}

  std::vector<Stmt> declarations;

private:
  static bool isColor(const Variable& variable) {
    return variable.storage == Storage::Output && (!variable.isBuiltin() || kColorBuiltins.has(variable.builtin));
  }

  const Node* enter(const Node& node) override {
    if (node.is<Requalification>()) return nullptr;
    const Node* rewritten = Rewriter::enter(node);
    return &node == value_ ? builder().call(recorder_, {static_cast<Expr>(rewritten)}) : rewritten;
  }

  const Node* leave(const Node& node) override {
    if (const auto* declarator = node.as<Declarator>(); declarator && isColor(*declarator->variable)) return nullptr;
    const auto* reference = node.as<VariableRef>();
    if (!reference || !isColor(*reference->variable)) return &node;
    const Variable& output = *reference->variable;
    const Variable*& global = globals_[output.id];
    if (!global) {
      global = builder().variable("color", output.type, output.precision, Storage::Global);
      declarations.push_back(builder().declare(global));
    }
    return builder().ref(global);
  }

  Expr value_;
  const Function* recorder_;
  std::vector<const Variable*> globals_;  // by the id of the output
};

Stmt defineRecorder(Builder& b, Expr like, std::uint32_t evaluation, Expr words, Expr count) {
  const Variable* value = b.variable("value", like->type, like->precision, Storage::InParameter);
  const Type* type = withScalar(like->type, Scalar::Uint);
  const Expr bits = like->type->scalar == Scalar::Float ? b.call(Builtin::FloatBitsToUint, {b.ref(value)})
                                                        : b.construct(type, {b.ref(value)});
  Stmt record = b.store(b.swizzle(words, std::string_view("xyzw").substr(0, type->rows)), bits);
  if (evaluation != 0) record = b.ifElse(b.binary(BinaryOp::Equal, count, b.literal(evaluation)), record);
  return b.define(b.function("probe", like->type, like->precision, {value}),
                  b.block({b.statement(b.unary(UnaryOp::PreIncrement, count)), record, b.returnValue(b.ref(value))}));
}

Expr bytesOf(Builder& b, Expr word) {
  const Expr shifts = b.construct(kWords, {b.literal(0U), b.literal(8U), b.literal(16U), b.literal(24U)});
  return b.binary(BinaryOp::BitAnd, b.binary(BinaryOp::ShiftRight, b.construct(kWords, {word}), shifts),
                  b.literal(255U));
}

}  // namespace

ProbeSite findProbeSite(const Program& program, std::uint32_t offset) {
  ProbeSite site;
  findSiteIn(program, offset, false, site);
  return site;
}

const Program* withProbe(const Program* program, Builder& b, Expr value, std::uint32_t evaluation) {
  const Variable* words = b.variable("probedWords", kWords, Precision::High, Storage::Global);
  const Variable* count = b.variable("probedCount", kUint, Precision::High, Storage::Global);
  Variable* outputs = b.variable("probed", b.tree().arrayOf(kWords, kProbeOutputs), Precision::High, Storage::Output);
  outputs->slot.location = outputs->qualifiers.location = 0;
  outputs->mentioned = outputs->written = true;
  const Stmt recorder = defineRecorder(b, value, evaluation, b.ref(words), b.ref(count));

  ProbeInserter inserter(program, b, value, recorder->cast<FunctionDefinition>().function);
  program = inserter.run(program);

  b.at({});
  std::vector<Stmt> stores;
  for (std::uint8_t i = 0; i < kProbeOutputs; ++i) {
    const Expr word = i < kWords->rows ? b.swizzle(b.ref(words), {i}) : b.ref(count);
    stores.push_back(b.store(b.index(b.ref(outputs), b.literal(std::int32_t{i})), bytesOf(b, word)));
  }
  program = prependItems(runAtEnd(program, b, stores), b,
                         {b.declare(outputs), b.declare(words, b.zero(kWords)), b.declare(count, b.zero(kUint)),
                          b.sequence(inserter.declarations), recorder});
  ShaderInfo info = *program->info;
  info.mentionedBuiltins -= kColorBuiltins;
  info.layout.blendEquations = {};
  return withInfo(program, b, info);
}

}  // namespace refract

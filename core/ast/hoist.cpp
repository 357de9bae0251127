#include "core/ast/hoist.h"

#include <algorithm>

namespace refract {
namespace {

// Deeper values are saved without a look inside, which keeps long chains linear.
constexpr std::uint32_t kDeepestSettledValue = 5;

Use useOfOperand(const Expression& parent, std::size_t index, Use parentUse) {
  if (writesChild(parent, index)) return Use::Written;
  if (index == 0 && (selectionBase(&parent) || parent.is<ArrayLength>()))
    return parentUse == Use::Written ? Use::Written : Use::Selected;
  const auto* assignment = parent.as<Assign>();
  return assignment && !assignment->op && parentUse == Use::Discarded ? Use::Stored : Use::Read;
}

// Whether the parent needs the operand itself, and a copy of its value would not do.
bool isPlace(const Expression& parent, std::size_t index, Expr operand) {
  if (operand->type->holdsOpaque || useOfOperand(parent, index, Use::Read) != Use::Read) return true;
  return index == 0 && parent.is<BuiltinCall>() && isInterpolation(parent.cast<BuiltinCall>().builtin());
}

bool readsBeforeWriting(const Expression& expression, std::size_t index) {
  if (const auto* call = expression.as<Call>())
    return call->function->parameters[index]->storage == Storage::InOutParameter;
  if (const auto* assignment = expression.as<Assign>()) return assignment->op.has_value();
  return expression.is<Unary>();
}

// A loop in which `test` and `advance`, where there are any, stand for the condition and the step.
struct OpenLoop {
  LoopForm form;
  Stmt initializer;
  Expr condition;
  Expr step;
  const Block* body;
  Stmt test = nullptr;
  Stmt advance = nullptr;

  void moveCondition(Builder& b, Stmt before) {
    test = b.sequence({before, b.ifElse(b.logicalNot(condition), b.jump(JumpKind::Break))});
    condition = nullptr;
  }

  Stmt build(Builder& b) {
    if (advance && condition) moveCondition(b, nullptr);
    if (!test && !advance) return b.loop(form, initializer, condition, step, body);

    const Stmt statements = b.sequence(body->statements().toVector());
    if (form == LoopForm::While) return b.loop(form, nullptr, b.literal(true), nullptr, b.sequence({test, statements}));
    if (form == LoopForm::For && !advance)
      return b.loop(form, initializer, nullptr, step, b.sequence({test, statements}));

    // What ends one round runs at the start of the next, where `continue` reaches it too.
    const Variable* again = b.variable("again", kBool, Precision::None);
    const Stmt start =
        form == LoopForm::For ? b.sequence({b.ifElse(b.ref(again), advance), test}) : b.ifElse(b.ref(again), test);
    const Stmt loop = b.loop(LoopForm::For, b.declare(again, b.literal(false)), nullptr,
                             b.assign(b.ref(again), b.literal(true)), b.sequence({start, statements}));
    return initializer ? b.block({initializer, loop}) : loop;
  }
};

}  // namespace

Hoister::Hoister(Builder& builder, Traits where) : Rewriter(builder, where), chosenTraits_(where) {}

// Statements

const Node* Hoister::enter(const Node& node) {
  if (node.is<Program>() || node.is<FunctionDefinition>() || node.is<Block>()) return Rewriter::enter(node);
  const std::size_t start = emitted_.size();
  const Span outer = builder().span();
  rewriteStatement(static_cast<const Statement&>(node));
  const Stmt statements = takeEmitted(start);
  builder().at(outer);
  return statements;
}

void Hoister::rewriteStatement(const Statement& statement) {
  Builder& b = builder().at(statement.span);
  if (const auto* declaration = statement.as<Declaration>()) return rewriteDeclaration(*declaration);
  if (const auto* loop = statement.as<Loop>()) return rewriteLoop(*loop);
  if (statement.childCount == 0) return emit(&statement);

  // Every other statement evaluates its first child once, before anything else.
  const auto old = statement.children();
  std::array<const Node*, 3> children{};
  const Use use = statement.is<ExpressionStatement>() ? Use::Discarded : Use::Read;
  children[0] = rewrite(static_cast<Expr>(old[0]), use);
  if (use == Use::Discarded && children[0] != old[0] && !effectOf(static_cast<Expr>(children[0]))) return;
  for (std::size_t i = 1; i < old.size(); ++i) children[i] = visit(old[i]);
  const auto rewritten = std::span(children).first(old.size());
  emit(std::ranges::equal(rewritten, old) ? &statement : static_cast<Stmt>(b.rebuild(statement, rewritten)));
}

void Hoister::rewriteDeclaration(const Declaration& declaration) {
  Builder& b = builder();
  const std::size_t start = emitted_.size();
  bool changed = false;
  for (const Declarator* declarator : declaration.declarators()) {
    const Variable* variable = declarator->variable;
    const Expr old = declarator->initializer();
    if (variable->storage != Storage::Local) return emit(&declaration);

    if (old && !old->constant && old->is<Conditional>() && chooses(*old, Use::Stored)) {
      emit(b.declare(variable));
      storeConditional(b.ref(variable), old->cast<Conditional>());
      changed = true;
      continue;
    }
    const Node* initializer = rewrite(old, Use::Stored);
    changed |= initializer != old;
    const Node* rewritten = initializer == old ? declarator : b.rebuild(*declarator, {&initializer, 1});
    emit(static_cast<Stmt>(b.rebuild(declaration, {&rewritten, 1})));
  }
  if (changed) return;
  emitted_.resize(start);
  emit(&declaration);
}

void Hoister::rewriteLoop(const Loop& loop) {
  Builder& b = builder();
  const Stmt initializer = visit(loop.initializer());
  const Aside condition = rewriteAside(loop.condition(), Use::Read);
  const Aside step = rewriteAside(loop.step(), Use::Discarded);
  const auto& body = visit(static_cast<Stmt>(loop.body()))->cast<Block>();
  b.at(loop.span);
  if (!condition.before && !step.before) {
    const std::array<const Node*, 4> children{initializer, condition.left, step.left, &body};
    return emit(std::ranges::equal(children, loop.children()) ? &loop : static_cast<Stmt>(b.rebuild(loop, children)));
  }
  OpenLoop open{loop.form, initializer, condition.left, step.left, &body};
  if (condition.before) open.moveCondition(b, condition.before);
  if (step.before) open.advance = b.sequence({step.before, effectOf(step.left)});
  emit(open.build(b));
}

// Expressions

Expr Hoister::rewrite(Expr expression, Use use) {
  if (!expression || expression->constant || !expression->holds(chosenTraits_)) return expression;
  const Span outer = builder().span();
  builder().at(expression->span);
  const auto* binary = expression->as<Binary>();
  Expr left = nullptr;
  if (binary && binary->op == BinaryOp::Comma) {
    left = rewriteComma(*binary, use);
  } else if (binary && shortCircuits(binary->op)) {
    left = rewriteShortCircuit(*binary, use);
  } else if (const auto* conditional = expression->as<Conditional>()) {
    left = rewriteConditional(*conditional, use);
  } else if (storesChosenConditional(*expression, use)) {
    storeConditional(expression->cast<Assign>().target(), expression->cast<Assign>().value()->cast<Conditional>());
  } else {
    left = rewriteOperands(*expression, use);
    if (chooses(*left, use)) left = lower(left, use);
  }
  builder().at(outer);
  return left;
}

Hoister::Aside Hoister::rewriteAside(Expr expression, Use use) {
  const std::size_t start = emitted_.size();
  const Expr left = rewrite(expression, use);
  return {takeEmitted(start), left};
}

Stmt Hoister::asStatements(Expr discarded) {
  const std::size_t start = emitted_.size();
  emit(effectOf(rewrite(discarded, Use::Discarded)));
  return takeEmitted(start);
}

Expr Hoister::rewriteOperands(const Expression& expression, Use use) {
  const NodeList<Expression> old(expression.children());
  const std::size_t first = operands_.size();
  for (std::size_t i = 0; i < old.size(); ++i) {
    const Expr left = rewrite(old[i], useOfOperand(expression, i, use));
    operands_.push_back({left, emitted_.size()});
    emitted_.push_back(nullptr);
  }

  // Statements after an operand's slot now run before what is left of it, unless it is saved there.
  bool overtakenByEffects = false;
  for (std::size_t i = old.size(); i-- > 0;) {
    const auto [left, slot] = operands_[first + i];
    if (slot + 1 == emitted_.size()) {
      emitted_.pop_back();
      const bool emittedAny = i > 0 && operands_[first + i - 1].slot + 1 < slot;
      overtakenByEffects = emittedAny && old[i]->hasSideEffects();
      continue;
    }
    if (overtakenByEffects || left->hasSideEffects()) {
      const std::size_t start = emitted_.size();
      operands_[first + i].left = bindOperand(expression, i, left);
      emitted_[slot] = takeEmitted(start);
    }
    overtakenByEffects |= old[i]->hasSideEffects();
  }

  rebuilt_.clear();
  for (std::size_t i = first; i < operands_.size(); ++i) rebuilt_.push_back(operands_[i].left);
  operands_.resize(first);
  return withOperands(expression, rebuilt_);
}

Expr Hoister::rewriteComma(const Binary& comma, Use use) {
  const Expr first = rewrite(comma.left(), Use::Discarded);
  const bool splits = !first || chooses(comma, use);
  if (splits) {
    emit(effectOf(first));
    return rewrite(comma.right(), use);
  }
  const Aside second = rewriteAside(comma.right(), use == Use::Discarded ? use : Use::Read);
  if (!second.before && second.left) return withOperands(comma, std::array<const Node*, 2>{first, second.left});
  emit(effectOf(first));
  emit(second.before);
  return second.left;
}

Expr Hoister::rewriteShortCircuit(const Binary& logical, Use use) {
  Builder& b = builder();
  const Expr first = rewrite(logical.left(), Use::Read);
  const bool firstIsFlag = first == lastFlag_;
  const Aside second = rewriteAside(logical.right(), Use::Read);
  if (!second.before) {
    const Expr whole = withOperands(logical, std::array<const Node*, 2>{first, second.left});
    if (!chooses(*whole, use)) return whole;
  }
  const auto undecided = [&](Expr sofar) { return logical.op == BinaryOp::And ? sofar : b.logicalNot(sofar); };
  if (use == Use::Discarded) {
    emit(b.ifElse(undecided(first), b.sequence({second.before, effectOf(second.left)})));
    return nullptr;
  }
  const Expr flag = firstIsFlag ? first : save(first);
  emit(b.ifElse(undecided(flag), b.sequence({second.before, b.store(flag, second.left)})));
  return lastFlag_ = flag;
}

Expr Hoister::rewriteConditional(const Conditional& conditional, Use use) {
  Builder& b = builder();
  const bool chosen = chooses(conditional, use);
  if (chosen && use != Use::Discarded) {
    const Expr result = declareTemporary(&conditional);
    storeConditional(result, conditional);
    return result;
  }

  const Use branchUse = use == Use::Discarded ? use : Use::Read;
  const Expr condition = rewrite(conditional.condition(), Use::Read);
  const Aside yes = rewriteAside(conditional.whenTrue(), branchUse);
  const Aside no = rewriteAside(conditional.whenFalse(), branchUse);
  // Splitting a comma may leave a constant condition, and a folded tree has no ?: with one.
  if (!chosen && !condition->constant && !yes.before && !no.before && yes.left && no.left)
    return withOperands(conditional, std::array<const Node*, 3>{condition, yes.left, no.left});

  const Expr result = use == Use::Discarded ? nullptr : declareTemporary(&conditional);
  const auto branch = [&](const Aside& side) {
    return b.sequence({side.before, result ? b.store(result, side.left) : effectOf(side.left)});
  };
  const Stmt then = branch(yes);
  emit(b.ifElse(condition, then, branch(no)));
  return result;
}

// `x = c ? a : b;` needs no temporary.
bool Hoister::storesChosenConditional(const Expression& expression, Use use) const {
  const auto* assignment = expression.as<Assign>();
  if (!assignment || assignment->op || use != Use::Discarded) return false;
  const Expr value = assignment->value();
  return value->is<Conditional>() && !value->constant && !assignment->target()->holds(Trait::DynamicIndex) &&
         chooses(*value, Use::Stored);
}

void Hoister::storeConditional(Expr target, const Conditional& conditional) {
  Builder& b = builder();
  const Expr condition = rewrite(conditional.condition(), Use::Read);
  const Stmt then = asStatements(b.assign(target, conditional.whenTrue()));
  emit(b.ifElse(condition, then, asStatements(b.assign(target, conditional.whenFalse()))));
}

// For passes

Expr Hoister::lower(Expr expression, Use use) {
  if (use != Use::Discarded) return save(expression);
  emit(effectOf(expression));
  return nullptr;
}

void Hoister::emit(Stmt statement) {
  if (statement) emitted_.push_back(statement);
}

Expr Hoister::declareTemporary(Expr like) {
  const Variable* holder = builder().temporary(like);
  emit(builder().declare(holder));
  return builder().ref(holder);
}

Expr Hoister::save(Expr value) {
  const Variable* holder = builder().temporary(value);
  emit(initialize(holder, value));
  return builder().ref(holder);
}

// An array is assigned, so that hoisting keeps Fact::LiteralArrayInitializers true.
Stmt Hoister::initialize(const Variable* temporary, Expr value) {
  Builder& b = builder();
  if (!value || !value->type->isArray()) return b.declare(temporary, value);
  const Stmt declaration = b.declare(temporary);
  return b.sequence({declaration, b.store(b.ref(temporary), value)});
}

Expr Hoister::bindIndices(Expr place) {
  if (place->constant || place->is<VariableRef>()) return place;
  const Expr base = selectionBase(place);
  if (!base) {
    if (!place->type->holdsOpaque) return save(place);
    // Only a comma can compute an opaque value.
    emit(effectOf(place->cast<Binary>().left()));
    return bindIndices(place->cast<Binary>().right());
  }
  std::array<const Node*, 2> operands{bindIndices(base)};
  if (const auto* index = place->as<Index>()) operands[1] = bindOperand(*place, 1, index->index());
  return withOperands(*place, std::span(operands).first(place->childCount));
}

Expr Hoister::bindOperands(Expr expression) {
  std::vector<const Node*> operands;
  for (const Expr operand : NodeList<Expression>(expression->children()))
    operands.push_back(bindOperand(*expression, operands.size(), operand));
  return withOperands(*expression, operands);
}

Expr Hoister::writeThroughCopies(Expr expression, Use use, FunctionRef<bool(Expr)> indirect) {
  Builder& b = builder();
  const bool calls = expression->is<Call>() || expression->is<BuiltinCall>();
  if (calls || std::ranges::any_of(expression->children(), &Node::hasSideEffects))
    expression = bindOperands(expression);

  std::vector<const Node*> operands(expression->children().begin(), expression->children().end());
  std::vector<Stmt> writeBacks;
  for (std::size_t i = 0; i < operands.size(); ++i) {
    const auto place = static_cast<Expr>(operands[i]);
    if (!writesChild(*expression, i) || !indirect(place)) continue;
    const Variable* copy = b.temporary(place);
    // A function need not write to its `out` parameter, and the copy is assigned back all the same.
    const Expr blank = expression->is<Call>() ? b.zero(place->type) : nullptr;
    emitLowered(initialize(copy, readsBeforeWriting(*expression, i) ? place : blank));
    operands[i] = b.ref(copy);
    writeBacks.push_back(b.store(place, b.ref(copy)));
  }
  const Expr result = Hoister::lower(withOperands(*expression, operands), use);
  for (const Stmt writeBack : writeBacks) emitLowered(writeBack);
  return result;
}

Expr Hoister::bindOperand(const Expression& parent, std::size_t index, Expr operand) {
  if (isPlace(parent, index, operand)) return bindIndices(operand);
  return isSettled(operand) ? operand : save(operand);
}

bool Hoister::isBound(const Expression& parent, std::size_t index) const {
  auto operand = static_cast<Expr>(parent.children()[index]);
  if (!isPlace(parent, index, operand)) return isSettled(operand);
  for (; selectionBase(operand); operand = selectionBase(operand))
    if (operand->is<Index>() && !isSettled(operand->cast<Index>().index())) return false;
  return operand->constant || operand->is<VariableRef>();
}

// Whether it has no effect, and no effect of the same statement can change its value.
bool Hoister::isSettled(Expr value) const {
  if (value->constant) return true;
  if (value->depth > kDeepestSettledValue || value->holds({Trait::SideEffect, Trait::MemoryBuiltin})) return false;
  const auto* reference = value->as<VariableRef>();
  if (!reference)
    return std::ranges::all_of(value->children(), [&](const Node* part) { return isSettled(static_cast<Expr>(part)); });

  const Variable& variable = *reference->variable;
  switch (variable.storage) {
    case Storage::Input:
    case Storage::Uniform:
    case Storage::Driver: return true;
    case Storage::Local:
    case Storage::InParameter: return variable.generated ? isTemporary(variable) : !variable.written;
    default: return false;
  }
}

Expr Hoister::withOperands(const Expression& expression, std::span<const Node* const> operands) {
  if (std::ranges::equal(operands, expression.children())) return &expression;
  return static_cast<Expr>(builder().rebuild(expression, operands));
}

Expr Hoister::withLink(Expr chain, Expr link, Expr replacement) {
  if (chain == link) return replacement;
  const std::array<const Node*, 2> operands{withLink(selectionBase(chain), link, replacement),
                                            chain->children().back()};
  return withOperands(*chain, std::span(operands).first(chain->childCount));
}

Stmt Hoister::effectOf(Expr discarded) {
  return discarded && discarded->hasSideEffects() ? builder().statement(discarded) : nullptr;
}

Stmt Hoister::takeEmitted(std::size_t from) {
  const auto taken = std::span(emitted_).subspan(from);
  if (taken.empty()) return nullptr;
  const Stmt statements = taken.size() == 1 ? taken[0] : builder().sequence(taken);
  emitted_.resize(from);
  return statements;
}

const Program* hoist(const Program* program, Builder& b, Traits where,
                     FunctionRef<bool(const Expression&, Use)> chooses) {
  using Choice = FunctionRef<bool(const Expression&, Use)>;
  struct ByCallback final : Hoister {
    ByCallback(Builder& b, Traits where, Choice callback) : Hoister(b, where), choice(callback) {}
    bool chooses(const Expression& expression, Use use) const override { return choice(expression, use); }
    Choice choice;
  };
  return ByCallback(b, where, chooses).run(program);
}

Stmt openLoopHeader(const Loop& loop, Builder& b, FunctionRef<bool(const Node&)> moves) {
  const auto picks = [&](const Node* part) { return part && moves(*part); };
  const Stmt before = picks(loop.initializer()) ? loop.initializer() : nullptr;
  OpenLoop open{loop.form, before ? nullptr : loop.initializer(), loop.condition(), loop.step(), loop.body()};
  if (picks(loop.condition())) open.moveCondition(b, nullptr);
  if (picks(loop.step())) open.advance = b.statement(loop.step());
  if (before) return b.block({before, open.build(b)});
  return open.test || open.advance ? open.build(b) : &loop;
}

}  // namespace refract

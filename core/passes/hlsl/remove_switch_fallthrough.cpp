// In HLSL a case with any code must end in a jump.
//   case 0: A; case 1: B;  ->  case 0: A; B; break; case 1: B; break;
// Where copying would multiply the code, the switch only picks the first of a row of guarded parts.
//   switch (n) { case 0: first = 0; break; case 1: first = 1; break; }
//   switch (0) { default: if (first <= 0) A; if (first <= 1) B; break; }

#include "core/ast/rewriter.h"
#include "core/passes/hlsl/hlsl_passes.h"

namespace refract {
namespace {

constexpr std::size_t kLongestCopiedFall = 8;  // in cases

bool alwaysJumps(Stmt statement) {
  if (!statement) return false;
  if (const auto* block = statement->as<Block>())
    return block->childCount > 0 && alwaysJumps(block->statements().back());
  const auto* branch = statement->as<If>();
  return branch ? alwaysJumps(branch->then()) && alwaysJumps(branch->otherwise()) : isJump(statement);
}

// Adjacent labels, and the code up to the next one.
struct Part {
  std::vector<Stmt> labels;
  std::vector<Stmt> code;

  bool endsInJump() const { return !code.empty() && isJump(code.back()); }
  bool fallsThrough() const { return code.empty() || !alwaysJumps(code.back()); }
};

std::vector<Part> partsOf(const Switch& statement) {
  std::vector<Part> parts;
  for (const Stmt each : statement.body()->statements()) {
    if (each->is<Case>() && (parts.empty() || !parts.back().code.empty())) parts.emplace_back();
    (each->is<Case>() ? parts.back().labels : parts.back().code).push_back(each);
  }
  return parts;
}

bool isCheapToCopy(const std::vector<Part>& parts) {
  std::size_t fall = 0;
  for (const Part& part : parts) {
    const auto holdsSwitch = [](Stmt statement) { return statement->holds(NodeKind::Switch); };
    if (fall > kLongestCopiedFall || (fall > 0 && std::ranges::any_of(part.code, holdsSwitch))) return false;
    fall = part.fallsThrough() ? fall + 1 : 0;
  }
  return true;
}

Stmt withCopies(const Switch& old, const std::vector<Part>& parts, Builder& b) {
  std::vector<Stmt> body;
  for (auto part = parts.begin(); part != parts.end(); ++part) {
    body.push_back(b.sequence(part->labels));
    auto reached = part;
    for (; reached != parts.end(); ++reached) {
      body.push_back(b.sequence(reached->code));
      if (!reached->fallsThrough()) break;
    }
    if (reached == parts.end() || !reached->endsInJump()) body.push_back(b.jump(JumpKind::Break));
  }
  return b.switchOn(old.selector(), b.block(body));
}

Stmt withGuards(const Switch& old, const std::vector<Part>& parts, Builder& b) {
  const Variable* first = b.variable("first", kInt, Precision::High);
  std::vector<Stmt> choice;
  std::vector<Stmt> row{b.caseLabel(nullptr)};
  std::int32_t number = 0;
  for (const Part& part : parts) {
    const Expr index = b.literal(number++);
    choice.push_back(b.sequence({b.sequence(part.labels), b.store(b.ref(first), index), b.jump(JumpKind::Break)}));
    row.push_back(b.ifElse(b.binary(BinaryOp::LessEqual, b.ref(first), index), b.block(part.code)));
  }
  row.push_back(b.jump(JumpKind::Break));
  return b.block({b.declare(first, b.literal(number)), b.switchOn(old.selector(), b.block(choice)),
                  b.switchOn(b.literal(0), b.block(row))});
}

const Program* removeSwitchFallthrough(const Program* program, PassContext& context) {
  return rewrite<Switch>(program, context.b, [&](const Switch& old) -> Stmt {
    const std::vector<Part> parts = partsOf(old);
    if (std::ranges::all_of(parts, &Part::endsInJump)) return &old;
    return isCheapToCopy(parts) ? withCopies(old, parts, context.b) : withGuards(old, parts, context.b);
  });
}

}  // namespace

const Pass kRemoveSwitchFallthrough{
    .name = "remove-switch-fallthrough",
    .summary = "Ends every case with a jump, after a copy of the cases that it fell into.",
    .triggers = traitOf(NodeKind::Switch),
    .needs = {Fact::NoSwitchDeclarations, Fact::NoDeadCode},
    .gives = Fact::NoFallThrough,
    .run = removeSwitchFallthrough,
};

}  // namespace refract

#include "core/passes/hlsl/divergent_loops.h"

#include <utility>
#include <vector>

namespace refract {
namespace {

// A graph of what depends on what. Its points are the symbols, by id, and then one for each whole expression and for
// each way out of a loop.
class Dependencies {
public:
  explicit Dependencies(const Program& program) : dependents_(program.symbolCount), input_(newPoint()) {
    const Point nowhere = newPoint();
    for (const Stmt item : program.items())
      if (const auto* definition = item->as<FunctionDefinition>())
        addStatement(definition->body(), {definition->function->id, newPoint(), nowhere, nowhere, nowhere});
  }

  std::unordered_set<const Loop*> divergentLoops() const {
    std::vector<bool> varies(dependents_.size());
    for (std::vector<Point> open{input_}; !open.empty();) {
      const Point point = open.back();
      open.pop_back();
      if (varies[point]) continue;
      varies[point] = true;
      open.insert(open.end(), dependents_[point].begin(), dependents_[point].end());
    }
    std::unordered_set<const Loop*> divergent;
    for (const auto& [loop, exit] : loops_)
      if (varies[exit]) divergent.insert(loop);
    return divergent;
  }

private:
  using Point = std::uint32_t;
  struct Surroundings {
    Point result;  // of the function
    Point guard;   // the conditions since the innermost loop began
    Point onBreak;
    Point onContinue;
    Point onReturn;
  };

  Point newPoint() {
    dependents_.emplace_back();
    return static_cast<Point>(dependents_.size() - 1);
  }
  void link(Point from, Point to) { dependents_[from].push_back(to); }

  // Makes `whole` depend on all that the expression reads, and all that it writes depend on `whole`.
  void addExpression(Expr expression, Point whole) {
    if (!expression || expression->constant) return;
    if (const auto* reference = expression->as<VariableRef>())
      link(reference->variable->storage == Storage::Input ? input_ : reference->variable->id, whole);
    const auto* call = expression->as<Call>();
    if (call) link(call->function->id, whole);
    const NodeList<Expression> operands(expression->children());
    for (std::size_t i = 0; i < operands.size(); ++i) {
      const Point parameter = call ? call->function->parameters[i]->id : whole;
      addExpression(operands[i], parameter);
      if (writesChild(*expression, i)) link(parameter, rootVariable(operands[i])->id);
    }
  }

  void addStatement(const Node* node, Surroundings around) {
    if (!node) return;
    if (node->isExpression()) return addExpression(static_cast<Expr>(node), newPoint());
    if (const auto* declarator = node->as<Declarator>())
      return addExpression(declarator->initializer(), declarator->variable->id);
    if (const auto* loop = node->as<Loop>()) return addLoop(*loop, around);
    if (const auto* exit = node->as<Return>()) {
      addExpression(exit->value(), around.result);
      return link(around.guard, around.onReturn);
    }
    if (const auto* jump = node->as<Jump>(); jump && jump->jump != JumpKind::Discard)
      return link(around.guard, jump->jump == JumpKind::Break ? around.onBreak : around.onContinue);

    auto children = node->children();
    if (node->is<If>() || node->is<Switch>()) {
      const Point condition = newPoint();
      addExpression(static_cast<Expr>(children[0]), condition);
      children = children.subspan(1);
      const Point guard = newPoint();
      link(condition, guard);
      link(std::exchange(around.guard, guard), guard);
      if (node->is<Switch>()) around.onBreak = newPoint();
    }
    for (const Node* child : children) addStatement(child, around);
  }

  void addLoop(const Loop& loop, const Surroundings& around) {
    const Point exit = newPoint();
    const Point onReturn = newPoint();
    link(onReturn, exit);
    link(onReturn, around.onReturn);
    loops_.emplace_back(&loop, exit);
    addStatement(loop.initializer(), around);
    addExpression(loop.condition(), exit);
    addStatement(loop.step(), around);
    addStatement(loop.body(), {around.result, newPoint(), exit, exit, onReturn});
  }

  std::vector<std::vector<Point>> dependents_;
  Point input_;
  std::vector<std::pair<const Loop*, Point>> loops_;
};

}  // namespace

std::unordered_set<const Loop*> divergentLoopsOf(const Program& program) {
  return Dependencies(program).divergentLoops();
}

}  // namespace refract

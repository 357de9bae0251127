#include "core/ast/edit.h"

#include "core/ast/rewriter.h"

namespace refract {
namespace {

const Program* withMainLast(const Program* program, Builder& b, Stmt main) {
  std::vector<Stmt> items = program->items().toVector();
  std::erase(items, program->main());
  items.push_back(main);
  return b.at(program->span).program(program->info, items);
}

class Substitution final : public Rewriter {
public:
  Substitution(Builder& b, Traits where, FunctionRef<const Variable*(const Variable&)> substitute)
      : Rewriter(b, where | traitOf(NodeKind::Declarator)), substitute_(substitute) {}

private:
  const Node* leave(const Node& node) override {
    if (const auto* reference = node.as<VariableRef>()) {
      if (const Variable* other = substitute_(*reference->variable)) return builder().ref(other);
    } else if (const auto* declarator = node.as<Declarator>()) {
      if (const Variable* other = substitute_(*declarator->variable))
        return builder().declarator(other, declarator->initializer());
    }
    return &node;
  }

  FunctionRef<const Variable*(const Variable&)> substitute_;
};

}  // namespace

const Program* prependItems(const Program* program, Builder& b, ListRef<Stmt> items) {
  if (items.empty()) return program;
  std::vector<Stmt> all(items.begin(), items.end());
  for (const Stmt item : program->items()) all.push_back(item);
  return b.at(program->span).program(program->info, all);
}

const Program* runAtStart(const Program* program, Builder& b, ListRef<Stmt> statements) {
  if (statements.empty()) return program;
  const FunctionDefinition* main = program->main();
  const Stmt old = b.sequence(main->body()->statements().toVector());
  const Node* body = b.at(main->body()->span).block({b.sequence(statements), old});
  return withMainLast(program, b, static_cast<Stmt>(b.rebuild(*main, {&body, 1})));
}

const Program* runAtEnd(const Program* program, Builder& b, ListRef<Stmt> statements) {
  if (statements.empty()) return program;
  const FunctionDefinition* main = program->main();
  b.at(main->span);
  Stmt wrapped = nullptr;
  Stmt old = nullptr;
  // After `discard` nothing need run, but code placed behind one would be pruned as unreachable.
  if (main->holds({traitOf(NodeKind::Return), Trait::Discard})) {
    const Function* inner = b.function("mainBody", kVoid, Precision::None, {});
    wrapped = b.define(inner, main->body());
    old = b.statement(b.call(inner, {}));
  } else {
    old = b.sequence(main->body()->statements().toVector());
  }
  const Node* body = b.at(main->body()->span).block({old, b.sequence(statements)});
  return withMainLast(program, b, b.sequence({wrapped, static_cast<Stmt>(b.rebuild(*main, {&body, 1}))}));
}

const Program* withInfo(const Program* program, Builder& b, const ShaderInfo& info) {
  return b.at(program->span).program(b.arena().make<ShaderInfo>(info), program->items().toVector());
}

const Program* substituteVariables(const Program* program, Builder& b, Traits where,
                                   FunctionRef<const Variable*(const Variable&)> substitute) {
  return Substitution(b, where, substitute).run(program);
}

const Program* declareDriverUniforms(const Program* program, Builder& b) {
  std::vector<Stmt> missing;
  for (const Driver used : b.usedDriverUniforms()) {
    const Variable* uniform = b.tree().driverUniform(used);
    bool declared = false;
    program->forEachGlobal([&](const Variable& global) { declared |= &global == uniform; });
    if (!declared) missing.push_back(b.at({}).declare(uniform));
  }
  return prependItems(program, b, missing);
}

}  // namespace refract

// Gives a function one copy for each uniform that it receives as an opaque argument, unless that is a plain sampler.
//   vec4 f(S s) { return texture(s.t, p); }  f(lights[i])
//   ->  vec4 f_lights(int s) { return texture(lights[s].t, p); }  f_lights(i)
// Indices that are not constant are still evaluated by the caller, once and in order.

#include <map>
#include <string>

#include "core/ast/rewriter.h"
#include "core/passes/common/opaque_passes.h"

namespace refract {
namespace {

class Specializer final : public Rewriter {
public:
  Specializer(const Program* program, Builder& b, FunctionRef<bool(const Type*)> substituted)
      : Rewriter(b, Trait::OpaqueValue), substituted_(substituted) {
    for (const Stmt item : program->items()) {
      const auto* definition = item->as<FunctionDefinition>();
      if (definition && isGeneric(*definition->function)) definitions_[definition->function] = definition;
    }
  }

  bool idle() const { return definitions_.empty(); }

  // Copies are defined last, where every uniform is in sight, and have a prototype before their first call.
  const Program* specialize(const Program* program) {
    Builder& b = builder();
    std::vector<Stmt> items = run(program)->items().toVector();
    while (defined_ < copies_.size()) {
      const Copy copy = copies_[defined_++];
      arguments_ = copy.arguments;
      const Stmt definition = b.at(copy.original->span).define(copy.function, copy.original->body());
      for (const Stmt item : run(b.program(program->info, {definition}))->items()) items.push_back(item);
    }
    return b.at(program->span).program(program->info, items);
  }

private:
  using Arguments = std::map<const Variable*, Expr>;  // by the parameter that they replace

  struct Copy {
    const FunctionDefinition* original;
    const Function* function;
    Arguments arguments;
  };

  // What one call needs of its copy.
  struct CallSite {
    std::vector<std::uint32_t> key;
    std::string name;
    std::vector<const Variable*> parameters;
    std::vector<Expr> passed;
    Arguments arguments;
  };

  bool isSubstituted(const Type* type) const { return type->holdsOpaque && substituted_(type); }
  bool isGeneric(const Function& function) const {
    return std::ranges::any_of(function.parameters, [&](const Variable* each) { return isSubstituted(each->type); });
  }

  const Node* enter(const Node& node) override {
    if (node.is<Prototype>()) return isGeneric(*node.cast<Prototype>().function) ? nullptr : &node;
    if (node.is<FunctionDefinition>() && isGeneric(*node.cast<FunctionDefinition>().function)) return nullptr;
    return Rewriter::enter(node);
  }

  const Node* leave(const Node& node) override {
    if (const auto* reference = node.as<VariableRef>()) {
      const auto argument = arguments_.find(reference->variable);
      return argument == arguments_.end() ? &node : argument->second;
    }
    const auto* call = node.as<Call>();
    return call && isGeneric(*call->function) ? callCopy(*call) : &node;
  }

  Expr callCopy(const Call& call) {
    const Function& original = *call.function;
    CallSite site;
    site.key.push_back(original.id);
    site.name = original.name;
    for (std::size_t i = 0; i < call.childCount; ++i) {
      const Variable* parameter = original.parameters[i];
      if (isSubstituted(parameter->type)) {
        site.arguments[parameter] = moveIntoCallee(call.arguments()[i], *parameter, site);
      } else {
        site.parameters.push_back(parameter);
        site.passed.push_back(call.arguments()[i]);
      }
    }

    Builder& b = builder();
    const Function*& copy = known_[site.key];
    if (!copy) {
      copy = b.function(site.name, original.returnType, original.returnPrecision, site.parameters);
      b.declareGlobal(b.prototype(copy));
      copies_.push_back({definitions_.at(&original), copy, std::move(site.arguments)});
    }
    return b.call(copy, site.passed);
  }

  // The chain as the callee will see it.
  Expr moveIntoCallee(Expr chain, const Variable& parameter, CallSite& site) {
    Builder& b = builder();
    site.key.push_back(static_cast<std::uint32_t>(chain->kind));
    const Expr inner = selectionBase(chain);
    if (!inner) {
      const Variable& uniform = *chain->cast<VariableRef>().variable;
      site.key.push_back(uniform.id);
      site.name.append("_").append(uniform.name);
      return chain;
    }
    const Expr base = moveIntoCallee(inner, parameter, site);
    if (const auto* access = chain->as<FieldAccess>()) {
      site.key.push_back(access->fieldIndex);
      return b.field(base, access->fieldIndex);
    }
    const Expr index = chain->cast<Index>().index();
    if (index->constant) {
      site.key.push_back(index->constant->bits + 1);
      return b.index(base, b.literal(index->type, index->constant));
    }
    site.key.insert(site.key.end(), {0, static_cast<std::uint32_t>(index->type->scalar)});
    site.passed.push_back(index);
    site.parameters.push_back(b.variable(parameter.name, index->type, Precision::High, Storage::InParameter));
    return b.index(base, b.ref(site.parameters.back()));
  }

  FunctionRef<bool(const Type*)> substituted_;
  std::map<const Function*, const FunctionDefinition*> definitions_;
  std::map<std::vector<std::uint32_t>, const Function*> known_;
  std::vector<Copy> copies_;
  std::size_t defined_ = 0;
  Arguments arguments_;  // of the copy being defined
};

const Program* monomorphizeFunctions(const Program* program, PassContext& context) {
  return specializeFunctions(program, context.b, [](const Type* type) { return !type->isSampler(); });
}

}  // namespace

const Program* specializeFunctions(const Program* program, Builder& b, FunctionRef<bool(const Type*)> substituted) {
  Specializer specializer(program, b, substituted);
  return specializer.idle() ? program : specializer.specialize(program);
}

const Pass kMonomorphizeFunctions{
    .name = "monomorphize-functions",
    .summary = "Copies a function for each image, counter, sampler array or sampler struct that is passed to it.",
    .triggers = Trait::OpaqueValue,
    .needs = Fact::OnlyUsedFunctions,
    .gives = Fact::NoOpaqueParameters,
    .run = monomorphizeFunctions,
};

}  // namespace refract

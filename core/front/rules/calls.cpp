#include "core/front/rules/expression_rules.h"
#include "core/front/rules/suggestions.h"

namespace refract::front {
namespace {

// A function that could take the arguments, perhaps after converting them.
struct Candidate {
  const Function* function = nullptr;
  const Overload* overload = nullptr;
  const Type* result = nullptr;
  std::vector<const Type*> parameters;
};

class CallResolver {
public:
  CallResolver(Context& context, const Token& name, ListRef<Expr> arguments)
      : context_(context), name_(name), arguments_(arguments) {
    const Meaning& meaning = *name.identifier->meaning;
    if (meaning.binding) functions_ = meaning.binding->functions;
    if (meaning.word) overloads_ = meaning.word->overloads;
    for (std::size_t i = 0; i < std::min(arguments.size(), types_.size()); ++i) types_[i] = arguments[i]->type;
  }

  Expr resolve() {
    for (const FunctionEntry* entry = functions_; entry; entry = entry->next)
      if (std::ranges::equal(entry->function->parameters, arguments_, {}, &Variable::type, &Expression::type))
        return callFunction(*entry->function, arguments_);
    for (const Overload& overload : overloads_) {
      const auto signature = matchBuiltin(overload, false);
      if (signature && context_.info.has(overload.availability))
        return callBuiltin(overload, signature->result, arguments_);
    }
    const std::vector<Candidate> convertible = bestConvertible();
    if (convertible.size() == 1 && context_.info.enabled(Extension::ExtShaderImplicitConversions))
      return callConverting(convertible[0]);
    report(convertible);
    return context_.b.invalid(arguments_);
  }

private:
  std::optional<Signature> matchBuiltin(const Overload& overload, bool withConversions) const {
    if (arguments_.size() != overload.parameterCount) return std::nullopt;
    return match(overload, std::span(types_).first(arguments_.size()), withConversions);
  }

  Expr callFunction(const Function& function, ListRef<Expr> arguments) {
    for (std::size_t i = 0; i < arguments.size(); ++i) {
      const Variable& parameter = *function.parameters[i];
      if (parameter.isOutputParameter() && !checkWritable(context_, arguments[i])) return context_.b.invalid(arguments);
      if (!parameter.type->innermost()->isImage()) continue;
      for (const Flag dropped : memoryFlagsOf(arguments[i]) - parameter.qualifiers.flags - Flag::Restrict)
        context_.error(arguments[i]->span, "this image is '{}', so the parameter must be too", nameOf(dropped))
            .note(parameter.span, "the parameter is declared here");
    }
    if (function.isMain()) context_.error(name_.span, "'main' cannot be called");
    return function.returnType->isError() ? context_.b.invalid(arguments) : context_.b.call(&function, arguments);
  }

  Expr callBuiltin(const Overload& overload, const Type* result, ListRef<Expr> arguments) {
    context_.requireWord(overload.availability, name_);
    for (std::size_t i = 0; i < arguments.size(); ++i)
      if (overload.parameters[i].written && !checkWritable(context_, arguments[i]))
        return context_.b.invalid(arguments);
    const Expr call = context_.b.call(overload, result, arguments);
    if (!isPure(overload.builtin)) checkBuiltinArguments(context_, call->cast<BuiltinCall>());
    return call;
  }

  bool takesConverted(const Function& function) const {
    return std::ranges::equal(function.parameters, arguments_, [](const Variable* parameter, Expr argument) {
      if (parameter->type == argument->type) return true;
      if (parameter->storage == Storage::OutParameter) return convertsImplicitly(parameter->type, argument->type);
      return parameter->storage == Storage::InParameter && convertsImplicitly(argument->type, parameter->type);
    });
  }

  // Whether `one` needs no conversion that `other` can do without.
  bool isAsGoodAs(const Candidate& one, const Candidate& other) const {
    for (std::size_t i = 0; i < arguments_.size(); ++i)
      if (one.parameters[i] != arguments_[i]->type && other.parameters[i] != one.parameters[i]) {
        const bool otherIsExact = other.parameters[i] == arguments_[i]->type;
        if (otherIsExact || one.parameters[i]->scalar != Scalar::Uint || one.function) return false;
      }
    return true;
  }

  std::vector<Candidate> bestConvertible() const {
    std::vector<Candidate> found;
    for (const FunctionEntry* entry = functions_; entry; entry = entry->next) {
      if (!takesConverted(*entry->function)) continue;
      Candidate& candidate = found.emplace_back(Candidate{entry->function, nullptr, entry->function->returnType, {}});
      for (const Variable* parameter : entry->function->parameters) candidate.parameters.push_back(parameter->type);
    }
    for (const Overload& overload : overloads_) {
      const auto signature = matchBuiltin(overload, true);
      if (!signature || !context_.info.has(overload.availability)) continue;
      found.push_back({nullptr,
                       &overload,
                       signature->result,
                       {signature->parameters.begin(), signature->parameters.begin() + overload.parameterCount}});
    }
    for (const Candidate& candidate : found)
      if (std::ranges::all_of(found, [&](const Candidate& other) { return isAsGoodAs(candidate, other); }))
        return {candidate};
    return found;
  }

  Expr declareTemporary(const Type* type, Precision precision) {
    Builder& b = context_.b;
    const Variable* temporary =
        b.variable("t", type, precision, context_.scopes.isGlobal() ? Storage::Global : Storage::Local);
    context_.pending.push_back(b.declare(temporary));
    return b.ref(temporary);
  }

  // An output that needs converting goes through a temporary: f(x) becomes (r = f(t), x = float(t), r).
  Expr callConverting(const Candidate& chosen) {
    Builder& b = context_.b;
    std::vector<Expr> converted;
    std::vector<Expr> copiesBack;
    for (const Expr argument : arguments_) {
      const Type* wanted = chosen.parameters[converted.size()];
      if (wanted != argument->type && chosen.function &&
          chosen.function->parameters[converted.size()]->isOutputParameter()) {
        converted.push_back(declareTemporary(wanted, Precision::High));
        copiesBack.push_back(checkAssign(context_, std::nullopt, argument->span, argument, converted.back()));
      } else {
        converted.push_back(convertTo(context_, argument, wanted));
      }
    }
    if (chosen.overload) return callBuiltin(*chosen.overload, chosen.result, converted);
    Expr call = callFunction(*chosen.function, converted);
    if (copiesBack.empty() || isBroken(call)) return call;
    const Expr result = call->type->isVoid() ? nullptr : declareTemporary(call->type, call->precision);
    if (result) call = b.assign(result, call);
    for (const Expr copy : copiesBack) call = b.comma(call, copy);
    return result ? b.comma(call, result) : call;
  }

  // For a built-in that these arguments would fit in another version or stage, or with an extension.
  bool reportUnavailable() {
    const Overload* nearest = nullptr;
    const auto available = [&](const Overload& overload) { return context_.info.has(overload.availability); };
    const bool noneAvailable = std::ranges::none_of(overloads_, available);
    for (const Overload& overload : overloads_)
      if (matchBuiltin(overload, false) || (noneAvailable && !nearest && !functions_)) nearest = &overload;
    if (!nearest) return false;

    for (const Overload* other : overloadsOf(nearest->builtin)) {
      if (other->name == name_.text() || !available(*other) || !matchBuiltin(*other, false)) continue;
      context_
          .error(name_.span, "'{}' is called '{}' in {}", name_.text(), other->name, versionName(context_.info.version))
          .fix(fmt::format("write '{}'", other->name), name_.span, std::string(other->name));
      return true;
    }
    if (noneAvailable) return !context_.requireWord(nearest->availability, name_);
    return !context_.require(nearest->availability, context_.b.span(),
                             fmt::format("'{}({})'", name_.text(), argumentTypes()));
  }

  std::string argumentTypes() const {
    std::string list;
    for (const Expr argument : arguments_) list += (list.empty() ? "" : ", ") + nameOf(argument->type);
    return list;
  }

  void noteCandidates(Diagnostic& message) const {
    constexpr std::size_t kMostShown = 8;
    std::vector<Note> notes;
    for (const FunctionEntry* entry = functions_; entry; entry = entry->next) {
      std::string parameters;
      for (const Variable* parameter : entry->function->parameters)
        parameters += (parameters.empty() ? "" : ", ") + nameOf(parameter->type);
      notes.insert(notes.begin(),
                   {entry->function->span, fmt::format("candidate: {} {}({})", nameOf(entry->function->returnType),
                                                       name_.text(), parameters)});
    }
    // Of the many texture functions, only those for this sampler are of interest.
    const Type* first = arguments_.empty() ? kVoid : arguments_[0]->type;
    const auto takesFirst = [&](const Overload& overload) {
      const TypePattern& pattern = overload.parameters[0];
      return pattern.kind == first->kind && pattern.shape == first->shape && pattern.shadow == first->shadow;
    };
    const bool narrowed = first->isOpaque() && std::ranges::any_of(overloads_, takesFirst);
    for (const Overload& overload : overloads_)
      if (context_.info.has(overload.availability) && (!narrowed || takesFirst(overload)))
        notes.push_back({{}, "candidate: " + describe(overload)});
    if (notes.size() > kMostShown + 1) {
      notes[kMostShown] = {{}, fmt::format("and {} more", notes.size() - kMostShown)};
      notes.resize(kMostShown + 1);
    }
    message.notes = std::move(notes);
  }

  void report(const std::vector<Candidate>& convertible) {
    if (!functions_ && overloads_.empty()) {
      reportUndeclared(context_, name_, NameRole::Function);
      return;
    }
    for (const FunctionEntry* entry = functions_; entry; entry = entry->next)
      if (std::ranges::any_of(entry->function->parameters, [](const Variable* each) { return each->type->isError(); }))
        return;
    if (reportUnavailable()) return;

    const bool ambiguous = convertible.size() > 1 && context_.info.enabled(Extension::ExtShaderImplicitConversions);
    Diagnostic& message =
        ambiguous ? context_.error(context_.b.span(), "the call '{}({})' is ambiguous", name_.text(), argumentTypes())
                  : context_.error(context_.b.span(), "no function '{}' takes the arguments ({})", name_.text(),
                                   argumentTypes());
    noteCandidates(message);
    if (convertible.size() != 1) return;
    for (std::size_t i = 0; i < arguments_.size(); ++i)
      if (convertsImplicitly(arguments_[i]->type, convertible[0].parameters[i]))
        suggestConversion(context_, message, arguments_[i], convertible[0].parameters[i]->scalar);
  }

  Context& context_;
  const Token& name_;
  ListRef<Expr> arguments_;
  const FunctionEntry* functions_ = nullptr;
  std::span<const Overload> overloads_;
  std::array<const Type*, Overload::kMaxParameters> types_{};
};

}  // namespace

Expr checkCall(Context& context, const Token& name, ListRef<Expr> arguments) {
  const Meaning& meaning = *name.identifier->meaning;
  if (const Binding* binding = meaning.binding; binding && binding->kind != Binding::Kind::Functions) {
    if (binding->kind != Binding::Kind::Broken)
      context.error(name.span, "'{}' is not a function here", name.text())
          .note(binding->span, "this declaration is the one in scope");
    return context.b.invalid(arguments);
  }
  if (std::ranges::none_of(arguments, isBroken)) return CallResolver(context, name, arguments).resolve();
  if (!meaning.binding && (!meaning.word || meaning.word->overloads.empty()))
    reportUndeclared(context, name, NameRole::Function);
  return context.b.invalid(arguments);
}

}  // namespace refract::front

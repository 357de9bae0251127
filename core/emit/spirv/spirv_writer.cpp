#include "core/emit/spirv/spirv_writer.h"

#include "core/base/stack.h"
#include "core/emit/spirv/writer.h"

namespace refract {
namespace spirv {

Writer::Writer(const Program& program, const TargetOptions& options)
    : program_(program),
      options_(options),
      types_(module_, *program.info),
      interface_(module_, types_, *program.info),
      code_(module_, types_),
      symbols_(program.symbolCount) {
  constexpr std::size_t kUsualListSize = 64;
  locals_.reserve(kUsualListSize);
  lists_.reserve(kUsualListSize);
  contractible_.reserve(kUsualListSize);
  module_.map.reserve(4 * std::size_t{program.symbolCount});
}

SpirvOutput Writer::write() {
  for (const Stmt item : program_.items()) {
    if (const auto* declaration = item->as<Declaration>())
      for (const Declarator* declarator : declaration->declarators()) writeGlobal(*declarator);
    if (const auto* definition = item->as<FunctionDefinition>()) writeFunction(*definition);
  }
  interface_.declareEntryPoint(idOf(*program_.main()->function));
  // Whatever feeds a precise value may not be fused; forbidding it everywhere is always allowed, and needs no analysis.
  if (module_.hasPrecise)
    for (const Id result : contractible_) module_.decorate(result, spv::DecorationNoContraction);
  return module_.assemble();
}

// Most globals wait for their first use, so an inactive one costs nothing and asks nothing of the host. What the
// neighbouring stages and the host count on is declared in any case.
void Writer::writeGlobal(const Declarator& declarator) {
  const Variable& variable = *declarator.variable;
  if (variable.constant) return;
  if (const Expr initializer = declarator.initializer()) {
    symbols_[variable.id] = interface_.declare(variable, value(initializer));
    return;
  }
  const bool expected =
      variable.storage == Storage::Output || (variable.storage == Storage::Input && variable.mentioned);
  if (expected && !variable.isBuiltin()) placeOf(variable);
}

void Writer::writeFunction(const FunctionDefinition& definition) {
  const Function& function = *definition.function;
  const Id id = idOf(function);
  module_.name(id, function.name);
  module_.decorate(id, function.returnPrecision);

  lists_.push_back(types_.of(function.returnType));
  for (const Variable* parameter : function.parameters) lists_.push_back(parameterType(*parameter));
  code_.beginFunction();
  module_.functions.add(spv::OpFunction, {lists_[0], id, spv::FunctionControlMaskNone, types_.function(lists_)});
  for (std::size_t i = 0; i < function.parameters.size(); ++i) {
    const Id argument = module_.newId();
    module_.functions.add(spv::OpFunctionParameter, {lists_[i + 1], argument});
    receive(*function.parameters[i], argument);
  }
  lists_.clear();

  write(definition.body());
  if (code_.reachable() && function.returnType->isVoid()) code_.terminate(spv::OpReturn);
  if (code_.reachable()) code_.terminate(spv::OpReturnValue, {types_.zero(function.returnType)});
  code_.endFunction(definition);

  for (const std::uint32_t local : locals_) symbols_[local] = {};
  locals_.clear();
}

// Inputs come by value. Outputs point to a copy that the caller owns, and samplers to their uniform.
Id Writer::parameterType(const Variable& parameter) {
  const Id type = types_.of(parameter.type);
  if (parameter.type->isOpaque()) return types_.pointerTo(type, spv::StorageClassUniformConstant);
  return parameter.isOutputParameter() ? types_.pointerTo(type, spv::StorageClassFunction) : type;
}

void Writer::receive(const Variable& parameter, Id argument) {
  module_.name(argument, parameter.name);
  module_.decorate(argument, parameter.precision);
  module_.hasPrecise |= parameter.qualifiers.flags.has(Flag::Precise);
  Place received{.id = argument, .type = parameter.type};
  if (parameter.type->isOpaque()) {
    received.storage = spv::StorageClassUniformConstant;
  } else if (!parameter.isOutputParameter()) {
    // `written` speaks only of the author's text, and only memory can be indexed at run time.
    if (parameter.written || parameter.generated || parameter.type->holdsArray)
      return code_.add(spv::OpStore, {placeOf(parameter).id, argument});
    received.kind = Place::Kind::Computed;
  }
  symbols_[parameter.id] = received;
  locals_.push_back(parameter.id);
}

Id Writer::idOf(const Function& function) {
  Id& id = symbols_[function.id].id;
  if (id == 0) id = module_.newId();
  return id;
}

const Place& Writer::placeOf(const Variable& variable) {
  Place& place = symbols_[variable.id];
  if (place.id != 0) return place;
  if (variable.constant) {
    place = {types_.constant(variable.type, variable.constant), variable.type, Place::Kind::Constant};
  } else if (variable.storage == Storage::Local || variable.isParameter()) {
    place = code_.variable({variable.type, variable.precision});
    module_.name(place.id, variable.name);
    module_.hasPrecise |= variable.qualifiers.flags.has(Flag::Precise);
    locals_.push_back(variable.id);
  } else {
    place = interface_.declare(variable);
  }
  return place;
}

}  // namespace spirv

SpirvOutput writeSpirv(const Program& program, const TargetOptions& options) {
  SpirvOutput output;
  onStackFor(program.depth, [&] { output = spirv::Writer(program, options).write(); });
  return output;
}

}  // namespace refract

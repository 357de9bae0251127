#include "core/emit/spirv/code.h"

namespace refract::spirv {

void Code::beginFunction() {
  variables_.clear();
  body_.clear();
  block_ = firstBlock_ = newLabel();
  functionBegin_ = module_.functions.size();
  firstMapping_ = module_.map.size();
}

void Code::endFunction(const Node& definition) {
  Section& functions = module_.functions;
  functions.add(spv::OpLabel, {firstBlock_});
  functions.append(variables_);
  for (Mapping& mapping : std::span(module_.map).subspan(firstMapping_)) {
    mapping.begin += functions.size();
    mapping.end += functions.size();
  }
  functions.append(body_);
  functions.add(spv::OpFunctionEnd, {});
  if (definition.span.known())
    module_.map.push_back({functionBegin_, functions.size(), definition.span, definition.origin});
}

Id Code::emit(GLSLstd450 op, Id type, Words operands) {
  const Id id = module_.newId();
  body_.add(spv::OpExtInst, {type, id, Module::kGlslInstructions, op}, operands);
  return id;
}

Id Code::emit(GLSLstd450 op, Result result, Words operands) {
  const Id id = emit(op, types_.of(result.type), operands);
  module_.decorate(id, result.precision);
  return id;
}

Id Code::swizzle(Result result, Id vector, std::span<const std::uint8_t> components) {
  if (components.size() == 1) return extract(result, vector, components[0]);
  std::array<Word, 6> operands{vector, vector};
  std::ranges::copy(components, operands.begin() + 2);
  return emit(spv::OpVectorShuffle, result, std::span(operands).first(2 + components.size()));
}

Place Code::variable(Result holding) {
  const Id id = module_.newId();
  const Id pointer = types_.pointerTo(types_.of(holding.type), spv::StorageClassFunction);
  variables_.add(spv::OpVariable, {pointer, id, spv::StorageClassFunction});
  module_.decorate(id, holding.precision);
  return {.id = id, .type = holding.type};
}

void Code::startBlock(Id label) {
  jumpTo(label);
  add(spv::OpLabel, {label});
  block_ = label;
}

void Code::terminate(spv::Op op, Words operands, Words more) {
  add(op, operands, more);
  block_ = 0;
}

void Code::repeat(std::uint32_t count, FunctionRef<void(Id)> body) {
  const Id header = newLabel();
  const Id first = newLabel();
  const Id next = newLabel();
  const Id merge = newLabel();
  const Id counter = variable(kUint).id;
  add(spv::OpStore, {counter, types_.zero(kUint)});
  startBlock(header);
  const Id index = emit(spv::OpLoad, kUint, {counter});
  const Id more = emit(spv::OpULessThan, kBool, {index, types_.constant(count)});
  add(spv::OpLoopMerge, {merge, next, spv::LoopControlMaskNone});
  terminate(spv::OpBranchConditional, {more, first, merge});
  startBlock(first);
  body(index);
  startBlock(next);
  add(spv::OpStore, {counter, emit(spv::OpIAdd, kUint, {index, types_.one(kUint)})});
  jumpTo(header);
  startBlock(merge);
}

}  // namespace refract::spirv

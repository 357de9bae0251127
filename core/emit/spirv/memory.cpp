#include <stdexcept>

#include "core/emit/spirv/writer.h"

namespace refract::spirv {
namespace {

spv::Op atomicInstructionFor(Builtin builtin, const Type* type) {
  using enum Builtin;
  switch (builtin) {
    case AtomicAdd:
    case ImageAtomicAdd: return spv::OpAtomicIAdd;
    case AtomicMin:
    case ImageAtomicMin: return type == kInt ? spv::OpAtomicSMin : spv::OpAtomicUMin;
    case AtomicMax:
    case ImageAtomicMax: return type == kInt ? spv::OpAtomicSMax : spv::OpAtomicUMax;
    case AtomicAnd:
    case ImageAtomicAnd: return spv::OpAtomicAnd;
    case AtomicOr:
    case ImageAtomicOr: return spv::OpAtomicOr;
    case AtomicXor:
    case ImageAtomicXor: return spv::OpAtomicXor;
    case AtomicExchange:
    case ImageAtomicExchange: return spv::OpAtomicExchange;
    default: return spv::OpAtomicCompareExchange;
  }
}

Word memoryOrderedBy(Builtin barrier) {
  using enum Builtin;
  constexpr Word kBuffers = spv::MemorySemanticsUniformMemoryMask;
  constexpr Word kImages = spv::MemorySemanticsImageMemoryMask;
  constexpr Word kShared = spv::MemorySemanticsWorkgroupMemoryMask;
  switch (barrier) {
    case MemoryBarrierBuffer: return kBuffers;
    case MemoryBarrierImage: return kImages;
    case Barrier:
    case MemoryBarrierShared: return kShared;
    case MemoryBarrier:
    case GroupMemoryBarrier: return kBuffers | kImages | kShared;
    default: throw std::logic_error("a built-in function that Vulkan lacks reached the SPIR-V writer");
  }
}

}  // namespace

Id Writer::accessImage(const BuiltinCall& call) {
  using enum Builtin;
  const auto arguments = call.arguments();
  const Place variable = place(arguments[0]);
  const Id image = load(variable, Precision::None);
  if (call.builtin() == ImageSize) {
    module_.require(spv::CapabilityImageQuery);
    return code_.emit(spv::OpImageQuerySize, call, {image});
  }
  const Id coordinate = value(arguments[1]);
  if (call.builtin() == ImageLoad) return code_.emit(spv::OpImageRead, call, {image, coordinate});
  if (variable.format == ImageFormat::Unspecified) module_.require(spv::CapabilityStorageImageWriteWithoutFormat);
  code_.add(spv::OpImageWrite, {image, coordinate, value(arguments[2])});
  return 0;
}

Id Writer::atomic(const BuiltinCall& call) {
  const auto arguments = call.arguments();
  std::size_t next = 0;
  Id pointer = place(arguments[next++]).id;
  if (isImageAtomic(call.builtin())) {
    const Id texel = types_.pointerTo(types_.of(call.type), spv::StorageClassImage);
    pointer = code_.emit(spv::OpImageTexelPointer, texel, {pointer, value(arguments[next++]), types_.zero(kUint)});
  }
  const Id scope = types_.constant(Word{spv::ScopeDevice});
  const Id unordered = types_.constant(Word{spv::MemorySemanticsMaskNone});
  const spv::Op op = atomicInstructionFor(call.builtin(), call.type);
  const Id data = value(arguments[next++]);
  if (op != spv::OpAtomicCompareExchange) return code_.emit(op, call, {pointer, scope, unordered, data});
  return code_.emit(op, call, {pointer, scope, unordered, unordered, value(arguments[next]), data});
}

void Writer::writeBarrier(Builtin builtin) {
  using enum Builtin;
  const auto constant = [&](Word word) { return types_.constant(word); };
  if (builtin == Barrier && program_.info->stage == Stage::TessControl) {
    code_.add(spv::OpControlBarrier,
              {constant(spv::ScopeWorkgroup), constant(spv::ScopeInvocation), constant(spv::MemorySemanticsMaskNone)});
    return;
  }
  const Id scope =
      constant(builtin == Barrier || builtin == GroupMemoryBarrier ? spv::ScopeWorkgroup : spv::ScopeDevice);
  const Id semantics = constant(memoryOrderedBy(builtin) | spv::MemorySemanticsAcquireReleaseMask);
  if (builtin == Barrier)
    code_.add(spv::OpControlBarrier, {scope, scope, semantics});
  else
    code_.add(spv::OpMemoryBarrier, {scope, semantics});
}

}  // namespace refract::spirv

#include <stdexcept>

#include "core/emit/spirv/writer.h"

namespace refract::spirv {
namespace {

// The instruction of GLSL.std.450 that does the same to operands of this scalar type, if there is one.
GLSLstd450 extendedInstructionFor(Builtin builtin, Scalar scalar) {
  using enum Builtin;
  const auto byScalar = [scalar](GLSLstd450 ofFloat, GLSLstd450 ofInt, GLSLstd450 ofUint) {
    if (scalar == Scalar::Float) return ofFloat;
    return scalar == Scalar::Int ? ofInt : ofUint;
  };
  switch (builtin) {
    case Radians: return GLSLstd450Radians;
    case Degrees: return GLSLstd450Degrees;
    case Sin: return GLSLstd450Sin;
    case Cos: return GLSLstd450Cos;
    case Tan: return GLSLstd450Tan;
    case Asin: return GLSLstd450Asin;
    case Acos: return GLSLstd450Acos;
    case Atan: return GLSLstd450Atan;
    case Atan2: return GLSLstd450Atan2;
    case Sinh: return GLSLstd450Sinh;
    case Cosh: return GLSLstd450Cosh;
    case Tanh: return GLSLstd450Tanh;
    case Asinh: return GLSLstd450Asinh;
    case Acosh: return GLSLstd450Acosh;
    case Atanh: return GLSLstd450Atanh;
    case Pow: return GLSLstd450Pow;
    case Exp: return GLSLstd450Exp;
    case Log: return GLSLstd450Log;
    case Exp2: return GLSLstd450Exp2;
    case Log2: return GLSLstd450Log2;
    case Sqrt: return GLSLstd450Sqrt;
    case InverseSqrt: return GLSLstd450InverseSqrt;
    case Floor: return GLSLstd450Floor;
    case Trunc: return GLSLstd450Trunc;
    case Round: return GLSLstd450Round;
    case RoundEven: return GLSLstd450RoundEven;
    case Ceil: return GLSLstd450Ceil;
    case Fract: return GLSLstd450Fract;
    case Mix: return GLSLstd450FMix;
    case Step: return GLSLstd450Step;
    case SmoothStep: return GLSLstd450SmoothStep;
    case Fma: return GLSLstd450Fma;
    case Ldexp: return GLSLstd450Ldexp;
    case PackSnorm2x16: return GLSLstd450PackSnorm2x16;
    case PackUnorm2x16: return GLSLstd450PackUnorm2x16;
    case PackHalf2x16: return GLSLstd450PackHalf2x16;
    case PackSnorm4x8: return GLSLstd450PackSnorm4x8;
    case PackUnorm4x8: return GLSLstd450PackUnorm4x8;
    case UnpackSnorm2x16: return GLSLstd450UnpackSnorm2x16;
    case UnpackUnorm2x16: return GLSLstd450UnpackUnorm2x16;
    case UnpackHalf2x16: return GLSLstd450UnpackHalf2x16;
    case UnpackSnorm4x8: return GLSLstd450UnpackSnorm4x8;
    case UnpackUnorm4x8: return GLSLstd450UnpackUnorm4x8;
    case Length: return GLSLstd450Length;
    case Distance: return GLSLstd450Distance;
    case Cross: return GLSLstd450Cross;
    case Normalize: return GLSLstd450Normalize;
    case FaceForward: return GLSLstd450FaceForward;
    case Reflect: return GLSLstd450Reflect;
    case Refract: return GLSLstd450Refract;
    case Determinant: return GLSLstd450Determinant;
    case Inverse: return GLSLstd450MatrixInverse;
    case FindLsb: return GLSLstd450FindILsb;
    case InterpolateAtCentroid: return GLSLstd450InterpolateAtCentroid;
    case InterpolateAtSample: return GLSLstd450InterpolateAtSample;
    case InterpolateAtOffset: return GLSLstd450InterpolateAtOffset;
    case Abs: return scalar == Scalar::Float ? GLSLstd450FAbs : GLSLstd450SAbs;
    case Sign: return scalar == Scalar::Float ? GLSLstd450FSign : GLSLstd450SSign;
    case FindMsb: return scalar == Scalar::Int ? GLSLstd450FindSMsb : GLSLstd450FindUMsb;
    case Min: return byScalar(GLSLstd450FMin, GLSLstd450SMin, GLSLstd450UMin);
    case Max: return byScalar(GLSLstd450FMax, GLSLstd450SMax, GLSLstd450UMax);
    case Clamp: return byScalar(GLSLstd450FClamp, GLSLstd450SClamp, GLSLstd450UClamp);
    default: return GLSLstd450Bad;
  }
}

spv::Op coreInstructionFor(Builtin builtin, const Type* operand) {
  using enum Builtin;
  switch (builtin) {
    case Mod: return spv::OpFMod;
    case IsNan: return spv::OpIsNan;
    case IsInf: return spv::OpIsInf;
    case FloatBitsToInt:
    case FloatBitsToUint:
    case IntBitsToFloat:
    case UintBitsToFloat: return spv::OpBitcast;
    case Dot: return operand->isScalar() ? spv::OpFMul : spv::OpDot;
    case OuterProduct: return spv::OpOuterProduct;
    case Transpose: return spv::OpTranspose;
    case Any: return spv::OpAny;
    case All: return spv::OpAll;
    case Not: return spv::OpLogicalNot;
    case BitfieldExtract: return operand->scalar == Scalar::Int ? spv::OpBitFieldSExtract : spv::OpBitFieldUExtract;
    case BitfieldInsert: return spv::OpBitFieldInsert;
    case BitfieldReverse: return spv::OpBitReverse;
    case BitCount: return spv::OpBitCount;
    case DFdx: return spv::OpDPdx;
    case DFdy: return spv::OpDPdy;
    case Fwidth: return spv::OpFwidth;
    case UaddCarry: return spv::OpIAddCarry;
    case UsubBorrow: return spv::OpISubBorrow;
    case UmulExtended: return spv::OpUMulExtended;
    case ImulExtended: return spv::OpSMulExtended;
    default: throw std::logic_error("a built-in function that Vulkan lacks reached the SPIR-V writer");
  }
}

// GLSL lets these mix scalars with vectors; SPIR-V does not.
constexpr bool widensScalars(Builtin builtin) {
  using enum Builtin;
  return builtin >= Mod && builtin <= SmoothStep;
}

// RelaxedPrecision narrows an instruction's operands too, and these need every bit of theirs.
constexpr bool readsAllBits(Builtin builtin) {
  using enum Builtin;
  return (builtin >= UnpackSnorm2x16 && builtin <= UnpackUnorm4x8) || (builtin >= BitCount && builtin <= FindMsb);
}

}  // namespace

Id Writer::builtinCall(const BuiltinCall& call) {
  using enum Builtin;
  const Builtin builtin = call.builtin();
  if (isPure(builtin) || isDerivative(builtin)) return pureCall(call);
  if (isTextureLookup(builtin)) return lookUp(call);
  if (isInterpolation(builtin)) return interpolate(call);
  if (isMemoryAtomic(builtin) || isImageAtomic(builtin)) return atomic(call);
  if (builtin == TextureSize || builtin == TextureQueryLod) return queryTexture(call);
  if (builtin == ImageSize || builtin == ImageLoad || builtin == ImageStore) return accessImage(call);
  if (builtin >= Modf && builtin <= ImulExtended) return callWithOutputs(call);
  writeAction(builtin);
  return 0;
}

Id Writer::pureCall(const BuiltinCall& call) {
  using enum Builtin;
  const Builtin builtin = call.builtin();
  std::array<Id, Overload::kMaxParameters> ids{};
  std::size_t count = 0;
  for (const Expr argument : call.arguments())
    ids[count++] = widensScalars(builtin) ? widen(operand(argument), call.type->rows, call.precision) : value(argument);

  const Type* type = call.arguments()[0]->type;
  switch (builtin) {
    case MixSelect: return code_.emit(spv::OpSelect, call, {ids[2], ids[1], ids[0]});
    case MatrixCompMult: return byComponent(spv::OpFMul, call, {ids[0], type}, {ids[1], type});
    case LessThan: return compare(BinaryOp::Less, type, ids[0], ids[1]);
    case LessThanEqual: return compare(BinaryOp::LessEqual, type, ids[0], ids[1]);
    case GreaterThan: return compare(BinaryOp::Greater, type, ids[0], ids[1]);
    case GreaterThanEqual: return compare(BinaryOp::GreaterEqual, type, ids[0], ids[1]);
    case Equal: return compare(BinaryOp::Equal, type, ids[0], ids[1]);
    case NotEqual: return compare(BinaryOp::NotEqual, type, ids[0], ids[1]);
    default: break;
  }
  const Result result{call.type, readsAllBits(builtin) ? Precision::None : call.precision};
  const Words operands = std::span(ids).first(count);
  const GLSLstd450 extended = extendedInstructionFor(builtin, type->scalar);
  const Id id = extended != GLSLstd450Bad ? code_.emit(extended, result, operands)
                                          : code_.emit(coreInstructionFor(builtin, type), result, operands);
  return builtin == Dot || builtin == OuterProduct || builtin == Fma ? contractible(id) : id;
}

// Each of these instructions gives a pair.
Id Writer::callWithOutputs(const BuiltinCall& call) {
  using enum Builtin;
  const Builtin builtin = call.builtin();
  const auto arguments = call.arguments();
  const Type* type = arguments[0]->type;
  const bool splitsFloat = builtin == Modf || builtin == Frexp;
  const Id left = value(arguments[0]);
  const Id right = splitsFloat ? 0 : value(arguments[1]);
  const Expr output = arguments[splitsFloat ? 1 : 2];
  const Place second = place(output);
  const Place first = call.type->isVoid() ? place(arguments[3]) : Place();

  const Id pairType = types_.pair(type, output->type);
  const Id pair = splitsFloat
                      ? code_.emit(builtin == Modf ? GLSLstd450ModfStruct : GLSLstd450FrexpStruct, pairType, {left})
                      : code_.emit(coreInstructionFor(builtin, type), pairType, {left, right});
  store(second, code_.extract(output->type, pair, 1));
  const Id result = code_.extract({type, call.precision}, pair, 0);
  if (call.type->isVoid()) store(first, result);
  return result;
}

Id Writer::interpolate(const BuiltinCall& call) {
  module_.require(spv::CapabilityInterpolationFunction);
  const Place input = place(call.arguments()[0]);
  std::array operands{input.id, call.childCount > 1 ? value(call.arguments()[1]) : 0};
  const Id whole = code_.emit(extendedInstructionFor(call.builtin(), Scalar::Float), Result(input.type, call.precision),
                              std::span(operands).first(call.childCount));
  return input.swizzleSize == 0 ? whole : code_.swizzle(call, whole, input.components());
}

// The built-ins that take nothing and give nothing.
void Writer::writeAction(Builtin builtin) {
  using enum Builtin;
  switch (builtin) {
    case EmitVertex: return code_.add(spv::OpEmitVertex);
    case EndPrimitive: return code_.add(spv::OpEndPrimitive);
    case BeginInterlock:
      module_.require(spv::CapabilityFragmentShaderPixelInterlockEXT, "SPV_EXT_fragment_shader_interlock");
      return code_.add(spv::OpBeginInvocationInterlockEXT);
    case EndInterlock: return code_.add(spv::OpEndInvocationInterlockEXT);
    default: return writeBarrier(builtin);
  }
}

}  // namespace refract::spirv

#include "core/emit/hlsl/math_helpers.h"

namespace refract::hlsl {
namespace {

// In the text, $R is the type of the result, $A, $B and $C those of the arguments, $S the scalar of the first, and $F,
// $I and $U the first's size in floats, ints and uints.
struct Recipe {
  Builtin builtin;
  std::string_view name;
  std::string_view parameters;
  std::string_view body;
  bool needsModel5 = false;
  bool (*appliesTo)(const BuiltinCall&) = nullptr;
};

constexpr bool kModel5 = true;
bool takesScalars(const BuiltinCall& call) { return call.arguments()[0]->type->isScalar(); }
bool takesInts(const BuiltinCall& call) { return call.arguments()[0]->type->scalar == Scalar::Int; }
template <unsigned Size>
bool givesColumns(const BuiltinCall& call) {
  return call.type->columns == Size;
}

constexpr auto kRecipes = std::to_array<Recipe>({
    // atan2 of the origin is not a number in Direct3D.
    {Builtin::Atan2, "atanOf", "$A y, $A x", "return atan2(y, x + $A(x == 0.0) * $A(y == 0.0));"},
    // tanh of a large number is not a number in Direct3D.
    {Builtin::Tanh, "tanhOf", "$A x", "return tanh(clamp(x, -15.0, 15.0));"},
    {Builtin::Asinh, "asinh", "$A x", "return $A(sign(x)) * log(abs(x) + sqrt(x * x + 1.0));"},
    {Builtin::Acosh, "acosh", "$A x", "return log(x + sqrt(x + 1.0) * sqrt(x - 1.0));"},
    {Builtin::Atanh, "atanh", "$A x", "return 0.5 * log((1.0 + x) / (1.0 - x));"},
    // fmod takes the sign of x.
    {Builtin::Mod, "mod", "$A x, $B y", "return x - y * floor(x / y);"},
    {Builtin::MixSelect, "mix", "$A x, $A y, $C takeY", "return takeY ? y : x;"},
    // Unless told to be strict, Microsoft's compiler takes isnan and isinf to be false.
    {Builtin::IsNan, "isNan", "$A x", "return (asuint(x) & 0x7fffffffu) > 0x7f800000u;"},
    {Builtin::IsInf, "isInfinite", "$A x", "return (asuint(x) & 0x7fffffffu) == 0x7f800000u;"},
    {Builtin::Ldexp, "timesPowerOf2", "$A x, $B exponent",
     "$B whole = clamp(exponent, -252, 254);\n"
     "$B part = whole / 2;\n"
     "return x * asfloat((part + 127) << 23) * asfloat((whole - part + 127) << 23);"},
    {Builtin::Frexp, "splitPowerOf2", "$A x, out $B exponent",
     "$U bits = asuint(x);\n"
     "exponent = ($I((bits >> 23u) & 0xffu) - 126) * $I(x != 0.0);\n"
     "return asfloat((bits & 0x807fffffu) | 0x3f000000u) * $F(x != 0.0);"},

    {Builtin::PackSnorm2x16, "packSnorm2x16", "$A v",
     "uint2 parts = asuint(int2(round(clamp(v, -1.0, 1.0) * 32767.0))) & 0xffffu;\n"
     "return parts.x | (parts.y << 16u);"},
    {Builtin::PackUnorm2x16, "packUnorm2x16", "$A v",
     "uint2 parts = uint2(round(saturate(v) * 65535.0));\n"
     "return parts.x | (parts.y << 16u);"},
    {Builtin::PackHalf2x16, "packHalf2x16", "$A v", "return f32tof16(v.x) | (f32tof16(v.y) << 16u);", kModel5},
    {Builtin::PackSnorm4x8, "packSnorm4x8", "$A v",
     "uint4 parts = asuint(int4(round(clamp(v, -1.0, 1.0) * 127.0))) & 0xffu;\n"
     "return parts.x | (parts.y << 8u) | (parts.z << 16u) | (parts.w << 24u);"},
    {Builtin::PackUnorm4x8, "packUnorm4x8", "$A v",
     "uint4 parts = uint4(round(saturate(v) * 255.0));\n"
     "return parts.x | (parts.y << 8u) | (parts.z << 16u) | (parts.w << 24u);"},
    {Builtin::UnpackSnorm2x16, "unpackSnorm2x16", "$A p",
     "return max(float2(asint(uint2(p << 16u, p)) >> 16) / 32767.0, -1.0);"},
    {Builtin::UnpackUnorm2x16, "unpackUnorm2x16", "$A p", "return float2(uint2(p & 0xffffu, p >> 16u)) / 65535.0;"},
    {Builtin::UnpackHalf2x16, "unpackHalf2x16", "$A p", "return float2(f16tof32(p & 0xffffu), f16tof32(p >> 16u));",
     kModel5},
    {Builtin::UnpackSnorm4x8, "unpackSnorm4x8", "$A p",
     "return max(float4(asint(uint4(p << 24u, p << 16u, p << 8u, p)) >> 24) / 127.0, -1.0);"},
    {Builtin::UnpackUnorm4x8, "unpackUnorm4x8", "$A p",
     "return float4(uint4(p, p >> 8u, p >> 16u, p >> 24u) & 0xffu) / 255.0;"},

    // HLSL has these for vectors only.
    {Builtin::Length, "lengthOf", "$A x", "return abs(x);", false, takesScalars},
    {Builtin::Distance, "distanceOf", "$A x, $A y", "return abs(x - y);", false, takesScalars},
    {Builtin::Dot, "dotOf", "$A x, $A y", "return x * y;", false, takesScalars},
    {Builtin::Normalize, "normalized", "$A x", "return x / abs(x);", false, takesScalars},
    {Builtin::Reflect, "reflected", "$A i, $A n", "return i - 2.0 * n * i * n;", false, takesScalars},
    {Builtin::Refract, "refracted", "$A i, $A n, float eta",
     "float k = 1.0 - eta * eta * (1.0 - n * i * n * i);\n"
     "return k < 0.0 ? 0.0 : eta * i - (eta * n * i + sqrt(k)) * n;",
     false, takesScalars},
    {Builtin::FaceForward, "facingForward", "$A n, $A i, $A reference", "return reference * i < 0.0 ? n : -n;", false,
     takesScalars},
    // HLSL's gives zero for perpendicular vectors.
    {Builtin::FaceForward, "facingForward", "$A n, $A i, $A reference", "return dot(reference, i) < 0.0 ? n : -n;"},

    {Builtin::Inverse, "inverse", "$A m", "return $A(m[1][1], -m[0][1], -m[1][0], m[0][0]) / determinant(m);", false,
     givesColumns<2>},
    {Builtin::Inverse, "inverse", "$A m",
     "return transpose($A(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]))) / determinant(m);", false,
     givesColumns<3>},
    {Builtin::Inverse, "inverse", "$A m",
     "float3 s = cross(m[0].xyz, m[1].xyz);\n"
     "float3 t = cross(m[2].xyz, m[3].xyz);\n"
     "float3 u = m[0].xyz * m[1].w - m[1].xyz * m[0].w;\n"
     "float3 v = m[2].xyz * m[3].w - m[3].xyz * m[2].w;\n"
     "$A cofactors = $A(cross(m[1].xyz, v) + t * m[1].w, -dot(m[1].xyz, t),\n"
     "                              cross(v, m[0].xyz) - t * m[0].w, dot(m[0].xyz, t),\n"
     "                              cross(m[3].xyz, u) + s * m[3].w, -dot(m[3].xyz, s),\n"
     "                              cross(u, m[2].xyz) - s * m[2].w, dot(m[2].xyz, s));\n"
     "return transpose(cofactors) / (dot(s, v) + dot(t, u));"},
    // HLSL's own `*` does this, but glslang's only for square matrices.
    {Builtin::MatrixCompMult, "matrixCompMult", "$A a, $A b", "return $A(a[0] * b[0], a[1] * b[1]);", false,
     givesColumns<2>},
    {Builtin::MatrixCompMult, "matrixCompMult", "$A a, $A b", "return $A(a[0] * b[0], a[1] * b[1], a[2] * b[2]);",
     false, givesColumns<3>},
    {Builtin::MatrixCompMult, "matrixCompMult", "$A a, $A b",
     "return $A(a[0] * b[0], a[1] * b[1], a[2] * b[2], a[3] * b[3]);"},
    {Builtin::OuterProduct, "outerProduct", "$A c, $B r", "return $R(c * r.x, c * r.y);", false, givesColumns<2>},
    {Builtin::OuterProduct, "outerProduct", "$A c, $B r", "return $R(c * r.x, c * r.y, c * r.z);", false,
     givesColumns<3>},
    {Builtin::OuterProduct, "outerProduct", "$A c, $B r", "return $R(c * r.x, c * r.y, c * r.z, c * r.w);"},

    {Builtin::BitfieldExtract, "bitfieldExtract", "$A value, int offset, int bits",
     "return bits == 0 ? ($A)0 : (value << $S(32 - offset - bits)) >> $S(32 - bits);"},
    {Builtin::BitfieldInsert, "bitfieldInsert", "$A base, $A insert, int offset, int bits",
     "$S mask = $S(bits == 32 ? 0xffffffffu : ((1u << uint(bits)) - 1u) << uint(offset));\n"
     "return (base & ~mask) | ((insert << $S(offset)) & mask);"},
    {Builtin::BitfieldReverse, "bitfieldReverse", "$A value", "return $A(reversebits($U(value)));", kModel5},
    {Builtin::BitCount, "bitCount", "$A value", "return $I(countbits($U(value)));", kModel5},
    {Builtin::FindLsb, "findLsb", "$A value", "return $I(firstbitlow($U(value)));", kModel5},
    {Builtin::FindMsb, "findMsb", "$A value", "return $I(firstbithigh($U(value ^ (value >> 31))));", kModel5,
     takesInts},
    {Builtin::FindMsb, "findMsb", "$A value", "return $I(firstbithigh(value));", kModel5},
    {Builtin::UaddCarry, "uaddCarry", "$A x, $A y, out $A carry", "carry = $A(x + y < x);\nreturn x + y;"},
    {Builtin::UsubBorrow, "usubBorrow", "$A x, $A y, out $A borrow", "borrow = $A(x < y);\nreturn x - y;"},
    {Builtin::UmulExtended, "umulExtended", "$A x, $A y, out $A high, out $A low",
     "$A lower = (x >> 16u) * (y & 0xffffu) + (((x & 0xffffu) * (y & 0xffffu)) >> 16u);\n"
     "$A upper = (x & 0xffffu) * (y >> 16u) + (lower & 0xffffu);\n"
     "high = (x >> 16u) * (y >> 16u) + (lower >> 16u) + (upper >> 16u);\n"
     "low = x * y;"},
    {Builtin::ImulExtended, "imulExtended", "$A x, $A y, out $A high, out $A low",
     "$A lower = (x >> 16) * (y & 0xffff) + $A($U((x & 0xffff) * (y & 0xffff)) >> 16u);\n"
     "$A upper = (x & 0xffff) * (y >> 16) + (lower & 0xffff);\n"
     "high = (x >> 16) * (y >> 16) + (lower >> 16) + (upper >> 16);\n"
     "low = x * y;"},
});

constexpr auto kHasRecipe = [] {
  std::array<bool, static_cast<std::size_t>(Builtin::EndInterlock) + 1> has{};
  for (const Recipe& recipe : kRecipes) has[static_cast<std::size_t>(recipe.builtin)] = true;
  return has;
}();

std::string valueOf(char placeholder, const BuiltinCall& call) {
  const auto arguments = call.arguments();
  const Type* first = arguments[0]->type;
  const Type* type = call.type;
  switch (placeholder) {
    case 'R': break;
    case 'S': type = scalarType(first->scalar); break;
    case 'F': type = withScalar(first, Scalar::Float); break;
    case 'I': type = withScalar(first, Scalar::Int); break;
    case 'U': type = withScalar(first, Scalar::Uint); break;
    default: type = arguments[static_cast<std::size_t>(placeholder - 'A')]->type;
  }
  return std::string(type->isVoid() ? "void" : basicName(type));
}

std::string filledIn(std::string_view text, const BuiltinCall& call) {
  std::string result;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '$') {
      result += valueOf(text[++i], call);
    } else {
      result += text[i];
      if (text[i] == '\n') result += "  ";
    }
  }
  return result;
}

}  // namespace

std::string_view mathHelper(Context& c, const BuiltinCall& call) {
  if (!kHasRecipe[static_cast<std::size_t>(call.builtin())]) return {};
  const Type* first = call.arguments()[0]->type;
  const auto* recipe = std::ranges::find_if(kRecipes, [&](const Recipe& each) {
    return each.builtin == call.builtin() && (!each.appliesTo || each.appliesTo(call));
  });
  if (recipe == kRecipes.end()) return {};
  c.needsModel5 |= recipe->needsModel5;

  // HLSL confuses overloads that differ only in their kind of scalar, or in the shape of a matrix.
  std::string wish(recipe->name);
  const bool takesSeveralScalars =
      call.builtin() == Builtin::MixSelect || (call.builtin() >= Builtin::BitfieldExtract && isPure(call.builtin()));
  if (takesSeveralScalars) wish += capitalized(basicName(scalarType(first->scalar)));
  if (call.type->isMatrix()) wish += basicName(call.type).substr(std::string_view("float").size());
  const std::string parameters = filledIn(recipe->parameters, call);
  return c.helper(wish, parameters, [&](std::string_view name) {
    return fmt::format("{} {}({}) {{\n  {}\n}}", valueOf('R', call), name, parameters, filledIn(recipe->body, call));
  });
}

}  // namespace refract::hlsl

#include "core/emit/hlsl/reserved_words.h"

#include <algorithm>
#include <array>
#include <unordered_set>

namespace refract::hlsl {
namespace {

constexpr std::size_t kLongestName = 255;

// clang-format off
constexpr auto kKeywords = std::to_array<std::string_view>({
    "ASM", "AppendStructuredBuffer", "Asm", "BlendState", "Buffer", "ByteAddressBuffer", "CompileShader",
    "ComputeShader", "ConstantBuffer", "ConsumeStructuredBuffer", "DECL", "Decl", "DepthStencilState",
    "DepthStencilView", "DomainShader", "GeometryShader", "HullShader", "InputPatch", "LineStream", "NULL",
    "OutputPatch", "PASS", "Pass", "PixelShader", "PointStream", "RWBuffer", "RWByteAddressBuffer",
    "RWStructuredBuffer", "RWTexture1D", "RWTexture1DArray", "RWTexture2D", "RWTexture2DArray", "RWTexture3D",
    "RasterizerState", "RenderTargetView", "SamplerComparisonState", "SamplerState", "StructuredBuffer", "SubpassInput",
    "SubpassInputMS", "TECHNIQUE", "Technique", "Texture", "Texture1D", "Texture1DArray", "Texture2D", "Texture2DArray",
    "Texture2DMS", "Texture2DMSArray", "Texture3D", "TextureBuffer", "TextureCube", "TextureCubeArray",
    "TriangleStream", "VertexShader", "asm", "asm_fragment", "auto", "case", "catch", "cbuffer", "centroid", "char",
    "class", "column_major", "compile", "compile_fragment", "const_cast", "decl", "default", "delete", "dynamic_cast",
    "enum", "explicit", "export", "extern", "friend", "fxgroup", "globallycoherent", "goto", "groupshared", "inline",
    "interface", "layout", "line", "lineadj", "linear", "long", "main", "matrix", "mutable", "namespace", "new",
    "nointerpolation", "noperspective", "operator", "packoffset", "pass", "pixelfragment", "pixelshader", "point",
    "precise", "private", "protected", "public", "register", "reinterpret_cast", "row_major", "sample", "sampler",
    "sampler1D", "sampler2D", "sampler3D", "samplerCUBE", "sampler_state", "shared", "short", "signed", "sizeof",
    "snorm", "stateblock", "stateblock_state", "static", "static_cast", "string", "switch", "tbuffer", "technique",
    "technique10", "technique11", "template", "texture", "texture1D", "texture2D", "texture3D", "textureCUBE", "this",
    "throw", "triangle", "triangleadj", "try", "typedef", "typename", "uniform", "union", "unorm", "unsigned", "using",
    "vector", "vertexfragment", "vertexshader", "virtual", "volatile",
});

constexpr auto kIntrinsics = std::to_array<std::string_view>({
    "AllMemoryBarrier", "AllMemoryBarrierWithGroupSync", "CheckAccessFullyMapped", "D3DCOLORtoUBYTE4",
    "DeviceMemoryBarrier", "DeviceMemoryBarrierWithGroupSync", "EvaluateAttributeAtCentroid",
    "EvaluateAttributeAtSample", "EvaluateAttributeSnapped", "GetRenderTargetSampleCount",
    "GetRenderTargetSamplePosition", "GroupMemoryBarrier", "GroupMemoryBarrierWithGroupSync", "InterlockedAdd",
    "InterlockedAnd", "InterlockedCompareExchange", "InterlockedCompareStore", "InterlockedExchange", "InterlockedMax",
    "InterlockedMin", "InterlockedOr", "InterlockedXor", "abort", "abs", "acos", "all", "and", "any", "asdouble",
    "asfloat", "asin", "asint", "asuint", "atan", "atan2", "ceil", "clamp", "clip", "cos", "cosh", "countbits", "cross",
    "ddx", "ddx_coarse", "ddx_fine", "ddy", "ddy_coarse", "ddy_fine", "degrees", "determinant", "distance", "dot",
    "dst", "errorf", "exp", "exp2", "f16tof32", "f32tof16", "faceforward", "firstbithigh", "firstbitlow", "floor",
    "fma", "fmod", "frac", "frexp", "fwidth", "isfinite", "isinf", "isnan", "ldexp", "length", "lerp", "lit", "log",
    "log10", "log2", "mad", "max", "min", "modf", "msad4", "mul", "noise", "normalize", "or", "pow", "printf",
    "radians", "rcp", "reflect", "refract", "reversebits", "round", "rsqrt", "saturate", "select", "sign", "sin",
    "sincos", "sinh", "smoothstep", "sqrt", "step", "tan", "tanh", "tex1D", "tex1Dbias", "tex1Dgrad", "tex1Dlod",
    "tex1Dproj", "tex2D", "tex2Dbias", "tex2Dgrad", "tex2Dlod", "tex2Dproj", "tex3D", "tex3Dbias", "tex3Dgrad",
    "tex3Dlod", "tex3Dproj", "texCUBE", "texCUBEbias", "texCUBEgrad", "texCUBElod", "texCUBEproj", "transpose", "trunc",
});

// Each of these is a type, alone or followed by a size such as 3 or 4x4.
constexpr auto kScalars = std::to_array<std::string_view>({
    "bool", "double", "dword", "float", "float16_t", "half", "int", "min10float", "min12int", "min16float", "min16int",
    "min16uint", "uint",
});
// clang-format on

std::string_view withoutSize(std::string_view name) {
  const auto sizeAt = [&](std::size_t fromEnd) {
    return name.size() > fromEnd && name[name.size() - fromEnd] >= '1' && name[name.size() - fromEnd] <= '4';
  };
  if (sizeAt(1)) name.remove_suffix(sizeAt(3) && name[name.size() - 2] == 'x' ? 3 : 1);
  return name;
}

}  // namespace

bool isReserved(std::string_view name) {
  static const auto kWords = [] {
    std::unordered_set<std::string_view> words(kKeywords.begin(), kKeywords.end());
    words.insert(kIntrinsics.begin(), kIntrinsics.end());
    return words;
  }();
  if (name.size() > kLongestName) return true;
  return name.size() > 1 && (kWords.contains(name) || std::ranges::count(kScalars, withoutSize(name)) > 0);
}

}  // namespace refract::hlsl

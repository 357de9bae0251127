#include "views/editor/syntax.h"

#include "core/ast/builtin_function.h"
#include "core/ast/builtin_variable.h"

namespace refract::views {
namespace {

constexpr std::string_view kSharedKeywords =
    "break case centroid const continue default discard do else false for if in inout noperspective out precise "
    "return sample struct switch true uniform volatile while ";

void add(std::string& words, std::string_view word) { words.append(word).push_back(' '); }

Vocabulary glslVocabulary() {
  Vocabulary words{
      .keywords = std::string(kSharedKeywords) +
                  "attribute buffer coherent flat highp invariant layout lowp mediump patch precision readonly "
                  "restrict shared smooth varying writeonly",
      .types = "void atomic_uint mat2x2 mat3x3 mat4x4 ",
      .builtins = {}};
  for (unsigned rows = 1; rows <= 4; ++rows) {
    for (const Scalar scalar : {Scalar::Float, Scalar::Int, Scalar::Uint, Scalar::Bool})
      add(words.types, vectorType(scalar, rows)->name);
    for (unsigned columns = 2; columns <= 4 && rows > 1; ++columns) add(words.types, matrixType(columns, rows)->name);
  }
  for (const Type& type : allTextureTypes()) add(words.types, type.name);
  for (const Overload& overload : allOverloads()) add(words.builtins, overload.name);
  for (const BuiltinVariableInfo& variable : allBuiltinVariables()) add(words.builtins, variable.name);
  for (const BuiltinConstantInfo& constant : allBuiltinConstants()) add(words.builtins, constant.name);
  return words;
}

Vocabulary hlslVocabulary() {
  Vocabulary words{
      .keywords = std::string(kSharedKeywords) +
                  "cbuffer column_major groupshared linear nointerpolation numthreads packoffset register row_major "
                  "static",
      .types =
          "void Buffer ByteAddressBuffer RWByteAddressBuffer RWTexture2D RWTexture2DArray RWTexture3D "
          "SamplerComparisonState SamplerState StructuredBuffer Texture2D Texture2DArray Texture2DMS Texture3D "
          "TextureCube TextureCubeArray sampler2D sampler3D samplerCUBE ",
      .builtins =
          "abs acos all any asfloat asin asint asuint atan atan2 ceil clamp clip cos cosh cross ddx ddy degrees "
          "determinant distance dot exp exp2 f16tof32 f32tof16 floor fmod frac fwidth isinf isnan length lerp log log2 "
          "max min modf mul normalize pow radians reflect refract round rsqrt saturate sign sin sinh smoothstep sqrt "
          "step tan tanh tex2D tex2Dlod texCUBE transpose trunc Gather GetDimensions Load Sample SampleBias SampleCmp "
          "SampleCmpLevelZero SampleGrad SampleLevel"};
  for (const std::string scalar : {"float", "int", "uint", "bool"}) {
    add(words.types, scalar);
    for (const char rows : {'2', '3', '4'}) {
      add(words.types, scalar + rows);
      for (const char columns : {'2', '3', '4'}) add(words.types, scalar + rows + 'x' + columns);
    }
  }
  return words;
}

}  // namespace

const Vocabulary& vocabularyOf(Syntax syntax) {
  static const Vocabulary kGlsl = glslVocabulary();
  static const Vocabulary kHlsl = hlslVocabulary();
  return syntax == Syntax::Hlsl ? kHlsl : kGlsl;
}

}  // namespace refract::views

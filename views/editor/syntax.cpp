#include "views/editor/syntax.h"

#include "core/front/rules/words.h"

namespace refract::views {
namespace {

void add(std::string& words, std::string_view word) { words.append(word).push_back(' '); }

Vocabulary glslVocabulary() {
  Vocabulary words;
  front::forEachWord([&](const front::Word& word) {
    using enum front::Keyword;
    if (word.keyword == Reserved) return;
    if (word.keyword == None)
      add(words.builtins, word.text);
    else
      add(word.keyword == Type ? words.types : words.keywords, word.text);
  });
  return words;
}

Vocabulary hlslVocabulary() {
  Vocabulary words{
      .keywords =
          "break case cbuffer centroid column_major const continue default discard do else false for groupshared if in "
          "inout linear nointerpolation noperspective numthreads out packoffset precise register return row_major "
          "sample static struct switch true uniform while",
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

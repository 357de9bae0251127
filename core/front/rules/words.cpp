#include "core/front/rules/words.h"

#include <vector>

namespace refract::front {
namespace {

using namespace feature;
using enum Extension;

constexpr Availability kAlways, k300 = since(300), k310 = since(310), kNowhere = since(Availability::kNever);

// clang-format off
constexpr auto kKeywords = std::to_array<Word>({
    {"struct", Keyword::Struct}, {"precision", Keyword::Precision}, {"true", Keyword::True}, {"false", Keyword::False},
    {"if", Keyword::If}, {"else", Keyword::Else}, {"for", Keyword::For}, {"while", Keyword::While}, {"do", Keyword::Do},
    {"switch", Keyword::Switch, k300, 100}, {"case", Keyword::Case, k300}, {"default", Keyword::Default, k300, 100},
    {"break", Keyword::Break}, {"continue", Keyword::Continue}, {"discard", Keyword::Discard},
    {"return", Keyword::Return}, {"const", Keyword::Const}, {"uniform", Keyword::Uniform},
    {"layout", Keyword::Layout, k300.orWith({ExtShaderFramebufferFetchNonCoherent, ExtSeparateShaderObjects,
                                             KhrBlendEquationAdvanced})},
    {"attribute", Keyword::Attribute, kAlways.until(100), 300}, {"varying", Keyword::Varying, kAlways.until(100), 300},
    {"buffer", Keyword::Buffer, k310}, {"shared", Keyword::Shared, k310},
    {"in", Keyword::In}, {"out", Keyword::Out}, {"inout", Keyword::InOut},
    {"lowp", Keyword::Lowp}, {"mediump", Keyword::Mediump}, {"highp", Keyword::Highp},
    {"smooth", Keyword::Smooth, k300}, {"flat", Keyword::Flat, k300, 100},
    {"noperspective", Keyword::NoPerspective, onlyWith(NvShaderNoperspectiveInterpolation), 300},
    {"centroid", Keyword::Centroid, k300}, {"sample", Keyword::Sample, kSampleInterpolation, 300},
    {"patch", Keyword::Patch, kTessellation, 300}, {"invariant", Keyword::Invariant},
    {"precise", Keyword::Precise, since(320).orWith(kGpuShader5.extensions | kTessellation.extensions)},
    {"coherent", Keyword::Coherent, k310, 300}, {"volatile", Keyword::Volatile, k310, 100},
    {"restrict", Keyword::Restrict, k310, 300}, {"readonly", Keyword::ReadOnly, k310, 300},
    {"writeonly", Keyword::WriteOnly, k310, 300}, {"packed", Keyword::Reserved, kNowhere, 100, 100},
    {"itu_601", Keyword::YuvStandard, onlyWith(ExtYuvTarget)},
    {"itu_601_full_range", Keyword::YuvStandard, onlyWith(ExtYuvTarget)},
    {"itu_709", Keyword::YuvStandard, onlyWith(ExtYuvTarget)},
    {"void", Keyword::Type, kAlways, 100, Availability::kNever, kVoid},
    {"atomic_uint", Keyword::Type, k310, 300, Availability::kNever, kAtomicCounter},
    {"yuvCscStandardEXT", Keyword::Type, onlyWith(ExtYuvTarget), Availability::kNever, 0, kYuvStandard},
    {"mat2x2", Keyword::Type, k300, 300, Availability::kNever, matrixType(2, 2)},
    {"mat3x3", Keyword::Type, k300, 300, Availability::kNever, matrixType(3, 3)},
    {"mat4x4", Keyword::Type, k300, 300, Availability::kNever, matrixType(4, 4)},
});

constexpr auto kAlwaysReserved = std::to_array<std::string_view>({
    "asm", "class", "union", "enum", "typedef", "template", "this", "goto", "inline", "noinline", "public", "static",
    "extern", "external", "interface", "long", "short", "double", "half", "fixed", "unsigned", "superp", "input",
    "output", "hvec2", "hvec3", "hvec4", "dvec2", "dvec3", "dvec4", "fvec2", "fvec3", "fvec4", "sampler1D",
    "sampler1DShadow", "sampler3DRect", "sampler2DRectShadow", "sizeof", "cast", "namespace", "using",
});

constexpr auto kReservedFrom300 = std::to_array<std::string_view>({
    "resource", "subroutine", "common", "partition", "active", "filter", "image1D", "iimage1D", "uimage1D",
    "image1DArray", "iimage1DArray", "uimage1DArray", 
    "sampler1DArray", "sampler1DArrayShadow", "isampler1D", "isampler1DArray", "usampler1D",
    "usampler1DArray", "isampler2DRect", "usampler2DRect",
});

constexpr auto kReservedFrom310 = std::to_array<std::string_view>({
    "image2DMS", "iimage2DMS", "uimage2DMS", "image2DMSArray", "iimage2DMSArray", "uimage2DMSArray", "image2DRect",
    "iimage2DRect", "uimage2DRect",
});
// clang-format on

Word textureKeyword(const Type& type) {
  const auto word = [&](Availability availability, std::uint16_t reservedFrom = Availability::kNever) {
    return Word{type.name, Keyword::Type, availability, reservedFrom, Availability::kNever, &type};
  };
  if (type.kind == TypeKind::PixelLocal) return word(kPixelLocal);
  switch (type.shape) {
    case TextureShape::CubeArray: return word(kCubeArray, 310);
    case TextureShape::Buffer: return word(kTextureBuffer, 300);
    case TextureShape::Multisample: return word(kMultisample, 300);
    case TextureShape::MultisampleArray: return word(kMultisampleArray, 300);
    case TextureShape::Rectangle: return word(onlyWith(ArbTextureRectangle), 100);
    case TextureShape::External:
      return word(onlyWith({OesEglImageExternal, OesEglImageExternalEssl3, NvEglStreamConsumerExternal}));
    case TextureShape::ExternalYuv: return word(onlyWith(ExtYuvTarget));
    case TextureShape::Video: return word(onlyWith(WebglVideoTexture));
    default: break;
  }
  if (type.isImage()) return word(k310, 300);
  if (type.name == "sampler3D") return word(k300.orWith(OesTexture3D), 100);
  if (type.name == "sampler2DShadow") return word(k300.orWith(ExtShadowSamplers), 100);
  return word(type.name == "sampler2D" || type.name == "samplerCube" ? kAlways : k300);
}

// Made once for the process. Open addressing keeps that to two allocations.
class Dictionary {
public:
  Dictionary() {
    words_.reserve(kSlots / 3);
    for (const Word& keyword : kKeywords) entry(keyword.text) = keyword;
    reserve(kAlwaysReserved, 100);
    reserve(kReservedFrom300, 300);
    reserve(kReservedFrom310, 310);
    for (const Type& type : allTextureTypes()) entry(type.name) = textureKeyword(type);
    for (const Type& type : detail::kBasicTypes) {
      const bool inEssl1 = type.scalar != Scalar::Uint && (!type.isMatrix() || type.rows == type.columns);
      entry(type.name) = {
          .text = type.name, .keyword = Keyword::Type, .availability = inEssl1 ? kAlways : k300, .type = &type};
    }
    for (const Overload& overload : allOverloads()) extend(entry(overload.name).overloads, overload);
    for (const BuiltinVariableInfo& row : allBuiltinVariables()) extend(entry(row.name).variables, row);
    for (const BuiltinConstantInfo& row : allBuiltinConstants()) entry(row.name).constant = &row;
  }

  const Word* find(std::string_view text) const {
    const std::uint16_t slot = slots_[slotFor(text)];
    return slot == 0 ? nullptr : &words_[slot - 1];
  }
  std::span<const Word> words() const { return words_; }

private:
  static constexpr std::size_t kSlots = 2048;

  template <class Row>
  static void extend(std::span<const Row>& rows, const Row& next) {
    rows = {rows.empty() ? &next : rows.data(), rows.size() + 1};
  }

  std::size_t slotFor(std::string_view text) const {
    std::size_t slot = std::hash<std::string_view>()(text) % kSlots;
    while (slots_[slot] != 0 && words_[slots_[slot] - 1].text != text) slot = (slot + 1) % kSlots;
    return slot;
  }

  Word& entry(std::string_view text) {
    std::uint16_t& slot = slots_[slotFor(text)];
    if (slot == 0) {
      words_.push_back({text});
      slot = static_cast<std::uint16_t>(words_.size());
    }
    return words_[slot - 1];
  }

  void reserve(std::span<const std::string_view> texts, std::uint16_t from) {
    for (const std::string_view text : texts) entry(text) = {text, Keyword::Reserved, kNowhere, from};
  }

  std::vector<Word> words_;
  std::array<std::uint16_t, kSlots> slots_{};
};

const Dictionary& dictionary() {
  static const Dictionary kDictionary;
  return kDictionary;
}

}  // namespace

const Word* findWord(std::string_view text) { return dictionary().find(text); }

void forEachWord(FunctionRef<void(const Word&)> visit) {
  for (const Word& word : dictionary().words()) visit(word);
}

Meaning meaningOf(std::string_view text, const ShaderInfo& info) {
  const Word* word = findWord(text);
  if (!word) return {};
  const bool reserved = word->reservedFrom <= info.version && info.version <= word->reservedUntil;
  return {reserved || info.has(word->availability) ? word->keyword : Keyword::None, false, word};
}

}  // namespace refract::front

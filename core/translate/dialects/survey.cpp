#include "core/translate/dialects/survey.h"

#include <algorithm>

namespace refract::dialects {
namespace {

using front::Token;
using front::TokenKind;

// From `uniform` to the token that ends the declaration, which is returned.
const Token* readUniforms(const Token* token, std::vector<Survey::Uniform>& uniforms) {
  std::string_view type;
  for (int depth = 0;; ++token) {
    const TokenKind kind = token->kind;
    if (kind == TokenKind::End || kind == TokenKind::Semicolon || kind == TokenKind::LeftBrace) return token;
    if (kind == TokenKind::LeftParen || kind == TokenKind::LeftBracket) ++depth;
    if (kind == TokenKind::RightParen || kind == TokenKind::RightBracket) --depth;
    if (kind != TokenKind::Identifier || depth != 0) continue;
    if (token[1].kind == TokenKind::Identifier)
      type = token->text();
    else
      uniforms.push_back({type, token});
  }
}

}  // namespace

Survey::Survey(std::span<const Token> all) : tokens(all) {
  std::string_view precision = entryPrecision;
  // Every clue starts with two words, and an End token follows the last.
  for (const Token* token = all.data(); token->kind != TokenKind::End; ++token) {
    if (token->kind != TokenKind::Identifier || token[1].kind != TokenKind::Identifier) continue;
    const std::string_view first = token->text();
    const std::string_view second = token[1].text();
    if (first == "uniform") {
      token = readUniforms(token, uniforms) - 1;
    } else if (first == "precision" && token[2].text() == "float") {
      precision = second;
    } else if (token[2].kind == TokenKind::LeftParen) {
      const bool isMainImage = first == "void" && second == "mainImage";
      const bool isTransition = first == "vec4" && second == "transition";
      hasMain |= second == "main";
      hasMainImage |= isMainImage;
      hasTransition |= isTransition;
      if ((isMainImage || isTransition) && (precision == "lowp" || precision == "mediump")) entryPrecision = precision;
    }
  }
}

bool Survey::mentions(std::string_view word) const {
  return std::ranges::any_of(tokens, [&](const Token& token) { return token.text() == word; });
}

bool Survey::declaresUniform(std::string_view name) const {
  return std::ranges::any_of(uniforms, [&](const Uniform& uniform) { return uniform.name->text() == name; });
}

}  // namespace refract::dialects

#include "core/front/preprocess/stray_token.h"

namespace refract::front {

void StrayTokens::report(const Token& token) {
  const Span previous = std::exchange(last_, token.span);
  if (state_.diagnostics.full()) return;
  if (previous.known() && previous.begin <= token.span.begin) {
    const Span between{previous.begin, token.span.begin};
    const std::string_view text = state_.sources.textOf(between);
    const bool sameFile = text.size() == between.end - between.begin;
    if (sameFile && text.find_first_of("\r\n") == std::string_view::npos) return;
  }

  const std::string_view text = token.text();
  const auto first = static_cast<unsigned char>(text.front());
  if (token.kind == TokenKind::HashHash)
    state_.derail(token.span, "GLSL ES has no '##' operator");
  else if (token.kind == TokenKind::Hash)
    state_.derail(token.span, "'#' can only start a directive, at the beginning of a line");
  else if (text == "\"" || text == "'")
    state_.derail(token.span, "GLSL ES has no strings or character literals");
  else if (text == "\\")
    state_.derail(token.span, "a '\\' that continues a line must be its very last character");
  else if (text.starts_with("\xC2\xA0"))
    state_.derail(token.span, "this is a no-break space, which is only allowed in comments");
  else if (text.starts_with("\xEF\xBB\xBF"))
    state_.derail(token.span, "this is a byte-order mark, which is only allowed at the start of a file");
  else if (first >= 0x80)
    state_.derail(token.span, "characters outside ASCII are only allowed in comments");
  else if (first < ' ' || first == 0x7F)
    state_.derail(token.span, "the control character 0x{:02X} is only allowed in comments", first);
  else
    state_.derail(token.span, "'{}' is only allowed in comments", text);
}

}  // namespace refract::front

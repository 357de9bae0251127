#include "core/translate/terminal_text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>

namespace refract {
namespace {

constexpr std::size_t kTabWidth = 4;

struct CodePoints {
  char32_t first;
  char32_t last;
};

// Controls; then what has no shape, or changes the direction of the text around it.
constexpr auto kSpelledOut = std::to_array<CodePoints>(
    {{0, 0x1F}, {0x7F, 0x9F}, {0x61C, 0x61C}, {0x200B, 0x200F}, {0x2028, 0x202E}, {0x2060, 0x206F}, {0xFEFF, 0xFEFF}});
constexpr auto kCombining =
    std::to_array<CodePoints>({{0x300, 0x36F}, {0x20D0, 0x20FF}, {0x3099, 0x309A}, {0xFE00, 0xFE0F}});
// The East Asian scripts, and emoji.
constexpr auto kWide = std::to_array<CodePoints>({{0x1100, 0x115F},
                                                  {0x2E80, 0xA4CF},
                                                  {0xAC00, 0xD7A3},
                                                  {0xF900, 0xFAFF},
                                                  {0xFE30, 0xFE6F},
                                                  {0xFF01, 0xFF60},
                                                  {0xFFE0, 0xFFE6},
                                                  {0x1F300, 0x1FAFF},
                                                  {0x20000, 0x3FFFD}});

bool isIn(const auto& ranges, char32_t code) {
  return std::ranges::any_of(ranges, [&](CodePoints range) { return range.first <= code && code <= range.last; });
}

struct Character {
  char32_t code = 0;
  std::size_t length = 0;  // 0 if the bytes are not UTF-8
};

Character firstOf(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length == 0) return {lead, 1};
  if (length == 1 || length > 4 || length > text.size()) return {};
  char32_t code = lead & (0x7FU >> length);
  for (const char byte : text.substr(1, length - 1)) {
    if ((byte & 0xC0) != 0x80) return {};
    code = code << 6 | (byte & 0x3F);
  }
  constexpr std::array<char32_t, 3> kSmallest{0x80, 0x800, 0x10000};
  const bool valid = code >= kSmallest[length - 2] && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
  return valid ? Character{code, length} : Character{};
}

}  // namespace

void TerminalText::append(std::string_view raw) {
  const auto appendAscii = [&](const std::string& ascii) {
    text += ascii;
    width += ascii.size();
  };
  while (!raw.empty()) {
    const auto [code, length] = firstOf(raw);
    if (length == 0) {
      appendAscii(fmt::format("<{:02X}>", static_cast<unsigned char>(raw[0])));
    } else if (code == '\t') {
      appendAscii(std::string(kTabWidth - width % kTabWidth, ' '));
    } else if (isIn(kSpelledOut, code)) {
      appendAscii(fmt::format("<U+{:04X}>", static_cast<std::uint32_t>(code)));
    } else {
      text += raw.substr(0, length);
      if (!isIn(kCombining, code)) width += isIn(kWide, code) ? 2 : 1;
    }
    raw.remove_prefix(std::max<std::size_t>(length, 1));
  }
}

std::string forTerminal(std::string_view raw) {
  TerminalText result;
  result.append(raw);
  return std::move(result.text);
}

}  // namespace refract

#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace refract {

// Users' text as a terminal may be given it: tabs become spaces, and whatever would steer the terminal, reorder the
// line or is not UTF-8 is spelled out, as <U+001B> or <FF>.
struct TerminalText {
  std::string text;
  std::size_t width = 0;  // in columns

  void append(std::string_view raw);
};

std::string forTerminal(std::string_view raw);

}  // namespace refract

#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace refract {

enum class LineChange : std::uint8_t { Kept, Removed, Added };

struct DiffLine {
  LineChange change = LineChange::Kept;
  std::string_view text;  // into the compared texts, without the line ending
};

// Every line of both texts. Within each run of changes the removed lines come first.
std::vector<DiffLine> diffLines(std::string_view before, std::string_view after);

// The hunks of `diff -u`, without its two lines of file names. Empty if the texts are the same.
std::string unifiedDiff(std::string_view before, std::string_view after);

}  // namespace refract

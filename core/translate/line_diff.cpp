#include "core/translate/line_diff.h"

#include <fmt/core.h>

#include <algorithm>
#include <dtl/dtl.hpp>
#include <span>

namespace refract {
namespace {

constexpr std::size_t kContextLines = 3;

std::vector<std::string_view> linesOf(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(text.size(), lines.back().size() + 1));
  }
  return lines;
}

bool isKept(const DiffLine& line) { return line.change == LineChange::Kept; }

std::size_t countOtherThan(std::span<const DiffLine> lines, LineChange change) {
  return lines.size() - static_cast<std::size_t>(std::ranges::count(lines, change, &DiffLine::change));
}

}  // namespace

std::vector<DiffLine> diffLines(std::string_view before, std::string_view after) {
  dtl::Diff<std::string_view> diff(linesOf(before), linesOf(after));
  diff.compose();
  std::vector<DiffLine> lines;
  for (const auto& [text, edit] : diff.getSes().getSequence()) {
    const LineChange change = edit.type == dtl::SES_ADD ? LineChange::Added : LineChange::Removed;
    lines.push_back({edit.type == dtl::SES_COMMON ? LineChange::Kept : change, text});
  }
  for (auto run = lines.begin(); run != lines.end();) {
    const auto end = std::find_if(run, lines.end(), isKept);
    std::stable_partition(run, end, [](const DiffLine& line) { return line.change == LineChange::Removed; });
    run = std::find_if_not(end, lines.end(), isKept);
  }
  return lines;
}

std::string unifiedDiff(std::string_view before, std::string_view after) {
  const std::vector<DiffLine> lines = diffLines(before, after);
  std::string text;
  std::size_t done = 0;
  std::size_t oldLine = 0;
  std::size_t newLine = 0;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (isKept(lines[i])) continue;
    const std::size_t first = i - std::min(i, kContextLines);
    for (std::size_t next = i; next < lines.size() && next <= i + 2 * kContextLines + 1; ++next)
      if (!isKept(lines[next])) i = next;
    const std::size_t end = std::min(lines.size(), i + 1 + kContextLines);
    const auto hunk = std::span(lines).subspan(first, end - first);
    const std::size_t oldCount = countOtherThan(hunk, LineChange::Added);
    const std::size_t newCount = countOtherThan(hunk, LineChange::Removed);
    oldLine += first - done;
    newLine += first - done;
    text += fmt::format("@@ -{},{} +{},{} @@\n", oldLine + (oldCount > 0 ? 1 : 0), oldCount,
                        newLine + (newCount > 0 ? 1 : 0), newCount);
    for (const DiffLine& line : hunk) text += fmt::format("{}{}\n", " -+"[static_cast<int>(line.change)], line.text);
    oldLine += oldCount;
    newLine += newCount;
    done = end;
  }
  return text;
}

}  // namespace refract

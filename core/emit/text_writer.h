#pragma once

#include <concepts>
#include <cstring>
#include <string_view>

#include "core/ast/node.h"
#include "core/emit/output.h"

namespace refract {

// Collects indented text, and notes which node each stretch of it came from.
class TextWriter {
public:
  // While it lives, what is written is mapped to its node.
  class Mapped {
  public:
    Mapped(TextWriter& writer, const Node& node) : writer_(writer), index_(writer.output_.map.size()) {
      writer.output_.map.push_back({writer.size(), 0, node.span, node.origin});
    }
    ~Mapped() { writer_.output_.map[index_].end = writer_.size(); }
    Mapped(const Mapped&) = delete;
    Mapped& operator=(const Mapped&) = delete;

  private:
    TextWriter& writer_;
    std::size_t index_;
  };

  TextWriter();

  // Text never holds a line ending: line() makes those.
  TextWriter& operator<<(std::string_view text) {
    text.copy(extend(text.size()), text.size());
    return *this;
  }
  TextWriter& operator<<(char character) {
    *extend(1) = character;
    return *this;
  }
  template <std::integral Number>
    requires(sizeof(Number) > 1)
  TextWriter& operator<<(Number number) {
    return writeInteger(static_cast<std::int64_t>(number));
  }
  // A finite number, in the fewest digits that read back as the same, and always with a point or an exponent.
  TextWriter& operator<<(float number);

  // Ends the line in progress, if there is one, and starts an indented one. Labels pass -1.
  TextWriter& line(int extraLevels = 0);
  // The next line will follow an empty one, unless it is the first of the text or of a block.
  void blankLine() { blankWanted_ = true; }
  void open();          // writes "{" and indents
  TextWriter& close();  // writes "}" on a line of its own, which may go on
  // Splices in another writer's text and map, from a new line on. This is how helpers come before their users.
  void append(TextWriter&& other);

  std::uint32_t size() const { return static_cast<std::uint32_t>(size_); }
  // Ends the last line. Mappings are in the order of their starts, outer before inner.
  TextOutput finish();

private:
  char* extend(std::size_t bytes) {
    if (size_ + bytes > output_.text.size()) output_.text.resize(2 * (size_ + bytes));
    size_ += bytes;
    return output_.text.data() + size_ - bytes;
  }
  TextWriter& writeInteger(std::int64_t number);
  void endLine();

  TextOutput output_;  // its text is longer than what has been written
  std::size_t size_ = 0;
  int level_ = 0;
  bool blankWanted_ = false;
};

}  // namespace refract

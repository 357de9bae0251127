#pragma once

#include <optional>

#include "core/front/preprocess/lexer.h"

namespace refract::front {

// A file that is being read, with what #line has said of it.
class OpenFile {
public:
  OpenFile(const SourceFile& file, IdentifierTable& identifiers, Preprocessing& state)
      : source(file), lexer(file, identifiers, state), numberedLine_(file.base) {}

  // The line that starts at `offset` gets that number.
  void renumber(std::uint32_t offset, std::int32_t number) {
    numberedLine_ = offset;
    itsNumber_ = number;
  }

  std::int64_t lineNumberAt(std::uint32_t offset) {
    if (!lines_) lines_.emplace(source);
    return std::int64_t{itsNumber_} + lines_->lineAt(offset) - lines_->lineAt(numberedLine_);
  }

  const SourceFile& source;
  Lexer lexer;
  std::int32_t fileNumber = 0;
  std::size_t outerConditionals = 0;  // those that were open where it was included

private:
  std::uint32_t numberedLine_;
  std::int32_t itsNumber_ = 1;
  std::optional<LineIndex> lines_;
};

}  // namespace refract::front

#pragma once

#include <set>
#include <string>

#include "core/front/preprocess/preprocessing.h"

namespace refract::front {

// Finds the files that #include names, and adds them to the sources.
class Includes {
public:
  explicit Includes(Preprocessing& state) : state_(state) {}

  // `name` has its quotes or angle brackets. Null after an error, and for a file that said `#pragma once`.
  const SourceFile* open(const Token& name, const SourceFile& includer);
  void includeOnlyOnce(const SourceFile& file);

private:
  const SourceFile* add(std::string path, std::string text, Span where);

  Preprocessing& state_;
  std::set<std::string> onlyOnce_;
  std::size_t count_ = 0;
  std::size_t bytes_ = 0;
  bool stopped_ = false;
};

// Reports a file that is too large or is not UTF-8 text.
bool checkReadable(const SourceFile& file, Preprocessing& state);

// The macros given as options, as a file of #define lines, so that messages can point at them.
const SourceFile& fileOfDefinitions(Preprocessing& state);

}  // namespace refract::front

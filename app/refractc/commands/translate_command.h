#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/common/command_line.h"

namespace refract {

// Of `check` and `translate`: checking is translating to nothing.
struct TranslateRequest {
  std::vector<std::string> files;
  bool link = false;
  unsigned jobs = 1;
  std::optional<Target> target;
  bool reflection = false;
  std::string outputFile;
  std::string outputFolder;
};

ExitStatus runTranslate(const TranslateRequest& request, const CommonOptions& common, Messages& messages);

}  // namespace refract

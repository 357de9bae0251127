#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/ast/language.h"

namespace refract {

struct MacroDefinition {
  std::string name;
  std::string value;
};

struct FrontOptions {
  Spec spec = Spec::Gles;
  Limits limits;
  std::vector<MacroDefinition> defines;
  std::vector<std::string> includeFolders;
  // The translator's only way to files. Gives nothing if there is no such file; without it, #include is an error.
  std::function<std::optional<std::string>(const std::string& path)> readFile;
};

}  // namespace refract

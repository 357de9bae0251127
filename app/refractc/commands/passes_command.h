#pragma once

#include <optional>
#include <string>

#include "app/common/command_line.h"

namespace refract {

struct PassesRequest {
  std::string file;  // without one, the passes are only listed
  std::optional<Target> target;
  bool json = false;
  std::string after;  // a pass's name, or "all"
  bool tree = false;
  bool diff = false;
};

ExitStatus runPasses(const PassesRequest& request, const CommonOptions& common, Messages& messages);

}  // namespace refract

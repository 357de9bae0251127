#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/base/source.h"
#include "core/front/front_options.h"
#include "core/passes/pass.h"
#include "core/translate/dialect.h"

namespace refract {

enum class WarningMode : std::uint8_t { Report, Ignore, AsErrors };

struct Options {
  FrontOptions front;
  Dialect dialect = Dialect::None;
  Targets targets;  // whose passes run; with none, the shaders are only checked and linked
  TargetOptions target;
  std::vector<std::string> enabledPasses;
  std::vector<std::string> disabledPasses;
  WarningMode warnings = WarningMode::Report;
  // Changes each tree once the program is linked, before anything else sees it.
  std::function<const Program*(const Program*, const SourceFile&, Builder&)> edit;
  bool verify = false;  // run the verifier after every pass; a violation is an error of that output
};

}  // namespace refract

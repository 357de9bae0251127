#pragma once

#include <string>
#include <string_view>

#include "core/translate/options.h"

namespace refract {

// Each takes the `NAME=VALUE` of --limit or --feature, and throws UsageError if it is wrong.
void setLimit(std::string_view setting, Options& options);
void setFeature(std::string_view setting, TargetOptions& features);

// Every name with its default, one a line.
std::string describeLimits();
std::string describeFeatures();

}  // namespace refract

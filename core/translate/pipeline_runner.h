#pragma once

#include "core/translate/translation.h"

namespace refract {

// Fills in the shader's run for each target of the options. Targets share the results of their common passes.
void runPipelines(TranslatedShader& shader, Tree& tree, const Options& options);

}  // namespace refract

// Calls every overload of every built-in function, in each of its types and stages, and asks spirv-val.

#include <gtest/gtest.h>

#include "spirv_check.h"
#include "tests/support/builtin_callers.h"

namespace refract::test {
namespace {

TEST(SpirvBuiltins, EveryOverloadGivesValidSpirv) {
  const std::vector<ShaderSource> shaders = builtinCallers();
  for (const ShaderSource& shader : shaders)
    EXPECT_EQ(spirvProblemOf(*translate({shader}, spirvOptions())), "") << shader.text;
  EXPECT_GT(shaders.size(), allOverloads().size());
}

}  // namespace
}  // namespace refract::test

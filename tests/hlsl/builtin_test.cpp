// Calls every overload of every built-in function, in each of its types and stages, and asks glslang.

#include <gtest/gtest.h>

#include "hlsl_check.h"
#include "tests/support/builtin_callers.h"

namespace refract::test {
namespace {

// How many of the callers compile. The others must be refused, with a message.
std::size_t compiledCallers(Target target) {
  std::size_t compiled = 0;
  for (const ShaderSource& shader : builtinCallers()) {
    Options options = hlslOptions(target);
    // glslang lacks the InterlockedExchange of floats that Microsoft documents.
    if (shader.text.find("imageAtomicExchange(opaque_image") != std::string::npos)
      options.enabledPasses = {"rewrite-r32f-images"};
    const auto translation = translate({shader}, options);
    if (isRefused(*translation, target)) continue;
    EXPECT_EQ(hlslProblemOf(*translation, target), "") << shader.text;
    ++compiled;
  }
  return compiled;
}

TEST(HlslBuiltins, EveryOverloadCompilesOrIsRefused) {
  EXPECT_GT(compiledCallers(Target::Hlsl), allOverloads().size());
}

TEST(HlslBuiltins, EveryOverloadCompilesOrIsRefusedInModel3) { EXPECT_GT(compiledCallers(Target::Hlsl3), 100); }

}  // namespace
}  // namespace refract::test

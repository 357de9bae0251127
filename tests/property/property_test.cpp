// RC_PARAMS="seed=7 max_success=1000" runs other and more shaders.

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cstdlib>

#include "route_comparison.h"
#include "shader_generator.h"

namespace refract::test {
namespace {

rc::Gen<std::vector<std::uint8_t>> numbers(int longest) {
  const auto number = rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint8_t>());
  return rc::gen::resize(longest, rc::gen::container<std::vector<std::uint8_t>>(number));
}

TEST(GeneratedShaders, DrawTheSameOnEveryRouteUnderAnyWorkarounds) {
  setenv("RC_PARAMS", "seed=1 max_success=30 noshrink=1", 0);
  Renderer renderer({.device = {}, .driverProgram = REFRACT_DRIVER});
  const auto property = [&] {
    const auto forShader = *numbers(1500);
    const auto forPasses = *numbers(300);
    Choices shaderChoices(forShader);
    Choices passChoices(forPasses);
    const std::string shader = generateShader(shaderChoices);
    const std::vector<std::string> workarounds = chooseWorkarounds(passChoices);
    const std::string difference = differenceOf(renderer, shader, workarounds, kTranslatedRoutes);
    if (difference.empty()) return;
    RC_LOG() << shader;
    for (const std::string& name : workarounds) RC_LOG() << " --enable " << name;
    RC_FAIL(difference);
  };
  EXPECT_TRUE(rc::check(property));
}

}  // namespace
}  // namespace refract::test

// Each file in cases/ is a program whose pictures and buffers must be the native driver's on the other routes, and on
// a turned surface, and with the workarounds on. `// STAGE: frag` starts a shader. `// SCENE:` is followed by any of
// `cube`, `sphere`, `points`, `samples`, `layers` and `instances`, and `// NOT: hlsl` names a route that must say that
// it cannot draw the program.

#include <gtest/gtest.h>

#include <cmath>
#include <sstream>

#include "core/translate/reflection.h"
#include "drawing.h"
#include "tests/support/corpus.h"

namespace refract::test {
namespace {

struct Case {
  Shaders shaders;
  Scene scene = sceneOfSize(48, 32);
  std::string unsupported;
};

void setUp(Scene& scene, const std::string& word) {
  if (word == "samples") {
    scene.samples = 4;
  } else if (word == "layers") {
    scene.layers = 3;
  } else if (word == "instances") {
    scene.draws[0].instances = 3;
  } else {
    scene.mesh = builtinMesh(word);
    if (!scene.mesh) throw std::runtime_error("unknown word in SCENE: " + word);
  }
}

Case readCase(const std::string& name) {
  Case read;
  std::istringstream lines(readFile(projectPath("tests/render/cases") / (name + ".glsl")));
  for (std::string line; std::getline(lines, line);) {
    std::istringstream words(line.substr(line.find(':') + 1));
    if (std::string word; line.starts_with("// STAGE:") && words >> word) {
      read.shaders.push_back({fmt::format("{}.{}", name, word), ""});
    } else if (line.starts_with("// SCENE:")) {
      while (words >> word) setUp(read.scene, word);
    } else if (line.starts_with("// NOT:")) {
      words >> read.unsupported;
    } else if (!read.shaders.empty()) {
      read.shaders.back().text += line + '\n';
    }
  }
  return read;
}

// Gives every value and sampler whose name holds `given` contents of its own, so that any mix-up shows.
void giveInputs(Scene& scene, const Reflection& reflection) {
  int serial = 0;
  const auto give = [&](const auto& items) {
    for (const ReflectedItem& item : items) {
      if (item.name.find("given") == std::string::npos && item.name.find("Given") == std::string::npos) continue;
      for (std::uint32_t element = 0; element < (item.count == 0 ? 5 : item.count); ++element) {
        for (std::uint32_t i = 0; i < std::max(item.type->components, 1U); ++i) {
          const auto number = static_cast<std::uint8_t>(++serial * 89 % 251);
          if (item.type->isSampler() || item.type->isImage()) {
            scene.textures[item.isArray ? fmt::format("{}[{}]", item.name, element) : item.name] =
                std::make_shared<Picture>(painted({12, 8}, [&](int x, int y) {
                  return Pixel{number, static_cast<std::uint8_t>(x * 20), static_cast<std::uint8_t>(y * 30), 255};
                }));
          } else {
            scene.uniforms[item.name].push_back(item.type->isBasic(Scalar::Float)   ? number / 256.0
                                                : item.type->scalar == Scalar::Bool ? number % 2
                                                                                    : number);
          }
        }
      }
    }
  };
  give(reflection.uniforms);
  give(reflection.samplers);
  give(reflection.images);
  give(reflection.atomicCounters);
  for (const ReflectedBlock& block : reflection.uniformBlocks) give(block.members);
  for (const ReflectedBlock& block : reflection.storageBlocks) give(block.members);
}

void expectAlike(const Frame& frame, const Frame& native, const std::string& name) {
  EXPECT_EQ(mismatch(frame.upright, native.upright, {}, name), "");
  ASSERT_EQ(frame.otherLayers.size(), native.otherLayers.size());
  for (std::size_t i = 0; i < frame.otherLayers.size(); ++i)
    EXPECT_EQ(mismatch(frame.otherLayers[i], native.otherLayers[i], {}, fmt::format("{}-{}", name, i)), "")
        << "further layer " << i;
  for (const auto& [buffer, words] : native.buffers) {
    ASSERT_TRUE(frame.buffers.contains(buffer)) << buffer;
    EXPECT_EQ(frame.buffers.at(buffer), words) << buffer;
  }
}

std::vector<std::string> caseNames() {
  std::set<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(projectPath("tests/render/cases")))
    names.insert(entry.path().stem());
  return {names.begin(), names.end()};
}

class Cases : public testing::TestWithParam<std::string> {};

TEST_P(Cases, MatchTheNativeDriver) {
  Case one = readCase(GetParam());
  const Translated translation = translated(one.shaders);
  ASSERT_FALSE(translation->hasErrors()) << translation->diagnostics.front().message;
  giveInputs(one.scene, reflect(*translation));
  const Frame native = drawn(translation, one.scene, Route::Native);
  EXPECT_GT(countColors(native.upright), 2) << "a picture this plain proves nothing";

  for (const Route route : {Route::Vulkan, Route::Essl, Route::Hlsl, Route::Hlsl3}) {
    SCOPED_TRACE(nameOf(route));
    const Frame frame = sharedRenderer().render(translation, one.scene, route);
    if (route == Route::Hlsl3 && frame.failure && frame.failure->message.starts_with("the HLSL")) continue;
    if (nameOf(route) == one.unsupported) {
      EXPECT_TRUE(frame.failure && frame.failure->kind == FailureKind::Unsupported);
    } else if (frame.failure) {
      ADD_FAILURE() << frame.failure->message;
    } else {
      expectAlike(frame, native, fmt::format("{}-{}", GetParam(), nameOf(route)));
    }
  }
  const Translated workedAround = translated(one.shaders, pictureKeepingWorkarounds());
  for (const Route route : {Route::Vulkan, Route::Essl, Route::Hlsl}) {
    SCOPED_TRACE(fmt::format("{} with the workarounds", nameOf(route)));
    if (nameOf(route) != one.unsupported)
      expectAlike(drawn(workedAround, one.scene, route), native, GetParam() + "-workarounds");
  }
  if (one.scene.samples > 1) return;  // the pattern of samples turns with the surface
  for (const Orientation orientation : {Orientation{Rotation::By90, false}, Orientation{Rotation::By270, true}}) {
    SCOPED_TRACE(describe(orientation));
    one.scene.orientation = orientation;
    expectAlike(drawn(translation, one.scene), native, GetParam() + "-turned");
  }
}

INSTANTIATE_TEST_SUITE_P(Files, Cases, testing::ValuesIn(caseNames()), [](const auto& name) { return name.param; });

}  // namespace
}  // namespace refract::test

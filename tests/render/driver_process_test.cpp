#include <gmock/gmock.h>
#include <poll.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <fstream>
#include <future>
#include <set>
#include <thread>

#include "core/render/orientation.h"
#include "drawing.h"

namespace refract::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

constexpr Pixel kGreen{0, 255, 0, 255};

Translated green() { return translated({fragment("void main() { gl_FragColor = vec4(0, 1, 0, 1); }")}); }

Translated endless() {
  return translated(
      {fragment("#version 300 es\nprecision highp float;\nuniform float zero;\nout vec4 color;\n"
                "void main() {\n  color = gl_FragCoord;\n  while (zero < 1.0) color = sin(color + 1.0);\n}")});
}

std::set<pid_t> childrenOfThisThread() {
  std::ifstream list("/proc/thread-self/children");
  return {std::istream_iterator<pid_t>(list), {}};
}

// Starts the renderer's process, and tells which it is.
pid_t start(Renderer& renderer) {
  const std::set<pid_t> before = childrenOfThisThread();
  EXPECT_FALSE(renderer.render(green(), sceneOfSize(4, 4)).failure);
  for (const pid_t child : childrenOfThisThread())
    if (!before.contains(child)) return child;
  throw std::runtime_error("no process was started");
}

void expectToDrawAgain(Renderer& renderer, Route route = Route::Vulkan) {
  const Frame frame = renderer.render(green(), sceneOfSize(4, 4), route);
  ASSERT_FALSE(frame.failure) << frame.failure->message;
  EXPECT_EQ(frame.upright.at(0, 0), kGreen);
}

bool endsWithin(pid_t process, std::chrono::milliseconds time) {
  pollfd handle{static_cast<int>(syscall(SYS_pidfd_open, process, 0)), POLLIN, 0};
  if (handle.fd < 0) return errno == ESRCH;
  const bool ended = poll(&handle, 1, static_cast<int>(time.count())) == 1;
  close(handle.fd);
  return ended;
}

// Sets a variable for the driver processes that start meanwhile.
class ScopedVariable {
public:
  ScopedVariable(const char* name, const char* value) : name_(name) {
    if (const char* old = std::getenv(name)) old_ = old;
    setenv(name, value, 1);
  }
  ~ScopedVariable() { old_ ? setenv(name_, old_->c_str(), 1) : unsetenv(name_); }

private:
  const char* name_;
  std::optional<std::string> old_;
};

TEST(DriverProcess, AHangCostsOneMessage) {
  RendererOptions options = rendererOptions();
  options.timeout = 3s;
  options.validate = false;
  Renderer renderer(options);
  const pid_t first = start(renderer);
  const Frame frame = renderer.render(endless(), sceneOfSize(2048, 2048));
  ASSERT_TRUE(frame.failure);
  EXPECT_EQ(frame.failure->kind, FailureKind::TimedOut);
  EXPECT_THAT(frame.failure->message, HasSubstr("after 3 s"));
  EXPECT_FALSE(childrenOfThisThread().contains(first));
  expectToDrawAgain(renderer);
}

TEST(DriverProcess, ACrashCostsOneMessage) {
  Renderer renderer(rendererOptions());
  const pid_t driver = start(renderer);
  const Translated translation = endless();
  const std::jthread saboteur([&] {
    std::this_thread::sleep_for(500ms);
    kill(driver, SIGSEGV);
  });
  const Frame frame = renderer.render(translation, sceneOfSize(2048, 2048));
  ASSERT_TRUE(frame.failure);
  EXPECT_EQ(frame.failure->kind, FailureKind::Crashed);
  EXPECT_THAT(frame.failure->message, HasSubstr("Segmentation fault"));
  expectToDrawAgain(renderer);
}

TEST(DriverProcess, ADeathBetweenFramesCostsNothing) {
  Renderer renderer(rendererOptions());
  const pid_t driver = start(renderer);
  kill(driver, SIGKILL);
  ASSERT_TRUE(endsWithin(driver, 10s));
  expectToDrawAgain(renderer);
}

TEST(DriverProcess, AnotherThreadCanCancelAFrame) {
  Renderer renderer(rendererOptions());
  std::stop_source stop;
  auto frame = std::async(std::launch::async, [&] {
    return renderer.render(endless(), sceneOfSize(2048, 2048), Route::Native, stop.get_token());
  });
  ASSERT_EQ(frame.wait_for(300ms), std::future_status::timeout);
  stop.request_stop();
  EXPECT_EQ(frame.get().failure.value().kind, FailureKind::Cancelled);
  expectToDrawAgain(renderer);
}

TEST(DriverProcess, OutlivesTheThreadThatStartedIt) {
  Renderer renderer(rendererOptions());
  const Translated translation = green();
  std::thread([&] { renderer.render(translation, sceneOfSize(4, 4)); }).join();
  const Frame frame = renderer.render(translation, sceneOfSize(4, 4));
  EXPECT_FALSE(frame.failure);
  EXPECT_FALSE(frame.builtPipeline);
}

TEST(DriverProcess, EndsWithItsParentEvenInAnEndlessLoop) {
  std::array<int, 2> ends{};
  ASSERT_EQ(pipe(ends.data()), 0);
  const pid_t parent = fork();
  ASSERT_GE(parent, 0);
  if (parent == 0) {
    Renderer renderer(rendererOptions());
    const pid_t driver = start(renderer);
    if (write(ends[1], &driver, sizeof driver) > 0) renderer.render(endless(), sceneOfSize(2048, 2048));
    std::_Exit(0);
  }
  close(ends[1]);
  pid_t driver = 0;
  ASSERT_EQ(read(ends[0], &driver, sizeof driver), sizeof driver);
  close(ends[0]);
  EXPECT_FALSE(endsWithin(driver, 500ms));
  kill(parent, SIGKILL);
  waitpid(parent, nullptr, 0);
  EXPECT_TRUE(endsWithin(driver, 10s));
}

TEST(DriverProcess, NamesThePackageOfAMissingVulkanDriver) {
  Renderer renderer(rendererOptions());
  {
    const ScopedVariable none("VK_ICD_FILENAMES", "/nonexistent.json");
    const Frame frame = renderer.render(green(), {});
    ASSERT_TRUE(frame.failure);
    EXPECT_EQ(frame.failure->kind, FailureKind::NoDriver);
    EXPECT_THAT(frame.failure->message, HasSubstr("mesa-vulkan-drivers"));
    expectToDrawAgain(renderer, Route::Essl);
    EXPECT_TRUE(renderer.render(green(), {}).failure);
  }
  expectToDrawAgain(renderer);
}

TEST(DriverProcess, NamesThePackageOfAMissingGlesDriver) {
  const ScopedVariable none("__EGL_VENDOR_LIBRARY_FILENAMES", "/nonexistent.json");
  const Frame frame = Renderer(rendererOptions()).render(green(), {}, Route::Native);
  ASSERT_TRUE(frame.failure);
  EXPECT_EQ(frame.failure->kind, FailureKind::NoDriver);
  EXPECT_THAT(frame.failure->message, HasSubstr("libegl-mesa0"));
}

TEST(DriverProcess, NamesItsProgramIfThatIsMissing) {
  RendererOptions options;
  options.driverProgram = "/nonexistent/refract-driver";
  EXPECT_THAT(Renderer(options).render(green(), {}).failure.value().message,
              HasSubstr("cannot run /nonexistent/refract-driver"));
}

TEST(DriverProcess, ChoosesADeviceByPartOfItsName) {
  const std::string name = drawn(green(), sceneOfSize(4, 4)).device;
  RendererOptions options = rendererOptions();
  options.device = name.substr(1, 5);
  EXPECT_EQ(Renderer(options).render(green(), sceneOfSize(4, 4)).device, name);
  options.device = "no such thing";
  EXPECT_THAT(Renderer(options).render(green(), {}).failure.value().message, HasSubstr(name));
}

// Every other test counts on the layer's being there.
TEST(DriverProcess, TheValidationLayerFailsAFrame) {
  Options options;
  options.disabledPasses = {"default-point-size"};
  const Translated sizeless =
      translated({vertex("attribute vec4 a_position;\nvoid main() { gl_Position = a_position; }")}, options);
  Scene scene = sceneOfSize(4, 4);
  scene.mesh = builtinMesh("points");
  EXPECT_THAT(sharedRenderer().render(sizeless, scene).failure.value().message, HasSubstr("PointSize"));
  expectToDrawAgain(sharedRenderer());
}

TEST(DriverProcess, BuildsAPipelineOnlyForNewCode) {
  const std::string text =
      "precision highp float;\nuniform float k;\nvoid main() { gl_FragColor = vec4(gl_FragCoord.x * k * 0.37); }";
  const Translated translation = translated({fragment(text)});
  Scene scene = sceneOfSize(8, 6);
  EXPECT_TRUE(drawn(translation, scene).builtPipeline);
  for (const Orientation orientation : kAllOrientations) {
    scene.orientation = orientation;
    scene.uniforms["k"] = {scene.time += 0.125};
    ++scene.size.width;
    EXPECT_FALSE(drawn(translation, scene).builtPipeline) << describe(orientation);
  }
  drawn(green(), scene);
  EXPECT_FALSE(drawn(translated({fragment(text + "  // a comment")}), scene).builtPipeline);
}

}  // namespace
}  // namespace refract::test

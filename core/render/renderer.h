#pragma once

#include <chrono>
#include <memory>
#include <stop_token>
#include <string>

#include "core/render/frame.h"
#include "core/render/render_passes.h"
#include "core/render/route.h"
#include "core/scene/scene.h"
#include "core/translate/translation.h"

namespace refract {

struct RendererOptions {
  std::string device;  // part of a Vulkan device's name; empty for the best one
  std::chrono::milliseconds timeout{10'000};
  bool validate = false;      // a message from the Khronos validation layer fails the frame
  std::string driverProgram;  // empty for `refract-driver` beside the running program
};

// Draws in a child process, which starts at the first frame and again after a hang or a crash. One thread at a time.
class Renderer {
public:
  explicit Renderer(RendererOptions options = {});
  ~Renderer();

  // Blocks until the frame is done. The translation must be of a whole program (see missing_stages.h) and hold
  // targetOf(route). Drawing the same translation again writes and builds nothing. Any thread may ask `stop` to end the
  // wait, which costs a fresh process: it is for closing and for runaway shaders, not for every edit.
  Frame render(const std::shared_ptr<const Translation>& translation, const Scene& scene, Route route = Route::Vulkan,
               const std::stop_token& stop = {});
  // The same for any passes, of which exactly one must draw into the window; the above draws passesOf(translation).
  Frame render(const RenderPasses& passes, const Scene& scene, Route route = Route::Vulkan,
               const std::stop_token& stop = {});

private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace refract

#pragma once

#include <sys/types.h>

#include <memory>

#include "core/render/channel.h"
#include "core/render/renderer.h"

namespace refract {

// One run of `refract-driver`, and its watchdog.
class DriverProcess {
public:
  explicit DriverProcess(const RendererOptions& options);  // throws std::system_error if it cannot start
  DriverProcess(const DriverProcess&) = delete;
  DriverProcess& operator=(const DriverProcess&) = delete;
  ~DriverProcess();

  // After a frame that crashed, timed out or was cancelled, the process is of no further use.
  Frame draw(const std::shared_ptr<const DriverPrograms>& programs, const Scene& scene, const std::stop_token& stop);

  bool hasEnded() const;

private:
  std::optional<Failure> awaitAnswer(const std::stop_token& stop) const;
  Failure describeCrash();

  std::chrono::milliseconds timeout_;
  Descriptor log_;  // what the process printed
  std::optional<Channel> channel_;
  pid_t id_ = 0;
  // What the process holds from the last request.
  std::shared_ptr<const DriverPrograms> programs_;
  std::shared_ptr<const Mesh> mesh_;
  decltype(Scene::textures) textures_;
};

// The path that RendererOptions::driverProgram stands for.
std::string driverProgramOf(const RendererOptions& options);

}  // namespace refract

#include "core/devices/server.h"

#include "core/devices/hlsl_compiler.h"
#include "core/devices/pass_runner.h"

namespace refract {
namespace {

// Each driver is loaded only when a route needs it.
class Devices {
public:
  explicit Devices(DeviceOptions options) : options_(std::move(options)) {}

  Frame draw(DriverPrograms& programs, const Scene& scene) {
    Device& device = deviceFor(programs.front().route);
    const auto start = std::chrono::steady_clock::now();
    for (DriverProgram& program : programs)
      if (program.route == Route::Hlsl || program.route == Route::Hlsl3) compileHlsl(program);
    Frame frame = passes_.draw(device, programs, scene);
    frame.time = std::chrono::duration_cast<std::chrono::microseconds>(std::chrono::steady_clock::now() - start);
    return frame;
  }

private:
  Device& deviceFor(Route route) {
    const bool onGles = route == Route::Essl || route == Route::Native;
    std::unique_ptr<Device>& device = onGles ? gles_ : vulkan_;
    if (!device) device = onGles ? openGlesDevice() : openVulkanDevice(options_);
    return *device;
  }

  DeviceOptions options_;
  PassRunner passes_;
  std::unique_ptr<Device> vulkan_;
  std::unique_ptr<Device> gles_;
};

}  // namespace

void serveFrames(Channel& channel, const DeviceOptions& options) {
  Devices devices(options);
  DriverPrograms programs;
  Scene scene;
  for (std::optional<DriverPrograms> newPrograms; channel.receiveRequest(newPrograms, scene);) {
    if (newPrograms) programs = *std::move(newPrograms);
    Frame frame;
    try {
      frame = devices.draw(programs, scene);
    } catch (const DeviceError& error) {
      std::string message = error.what();
      message.erase(message.find_last_not_of('\n') + 1);
      frame.failure = {error.kind(), std::move(message)};
    } catch (const std::bad_alloc&) {
      frame.failure = {FailureKind::Crashed, "the driver ran out of memory"};
    }
    if (!channel.sendFrame(frame)) return;
  }
}

}  // namespace refract

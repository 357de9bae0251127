#include "core/devices/server.h"

#include "core/devices/buffer_contents.h"
#include "core/devices/hlsl_compiler.h"

namespace refract {
namespace {

// Each driver is loaded only when a route needs it.
class Devices {
public:
  explicit Devices(DeviceOptions options) : options_(std::move(options)) {}

  Frame draw(DriverProgram& program, const Scene& scene) {
    Device& device = deviceFor(program.route);
    const auto start = std::chrono::steady_clock::now();
    if (program.route == Route::Hlsl || program.route == Route::Hlsl3) compileHlsl(program);
    Frame frame = device.draw(program, scene);
    if (program.find(Stage::Compute)) frame.surface = computedPicture(program, scene, frame);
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
  std::unique_ptr<Device> vulkan_;
  std::unique_ptr<Device> gles_;
};

}  // namespace

void serveFrames(Channel& channel, const DeviceOptions& options) {
  Devices devices(options);
  DriverProgram program;
  Scene scene;
  for (std::optional<DriverProgram> newProgram; channel.receiveRequest(newProgram, scene);) {
    if (newProgram) program = *std::move(newProgram);
    Frame frame;
    try {
      frame = devices.draw(program, scene);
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

#pragma once

#include <memory>
#include <stdexcept>
#include <string>

#include "core/devices/texels.h"
#include "core/render/driver_program.h"

namespace refract {

// Ends one frame.
class DeviceError : public std::runtime_error {
public:
  DeviceError(FailureKind kind, const std::string& message) : std::runtime_error(message), kind_(kind) {}
  FailureKind kind() const { return kind_; }

private:
  FailureKind kind_;
};

// A graphics driver, inside the driver process.
class Device {
public:
  virtual ~Device() = default;
  // Gives pictures only as they lie in memory, and none for a compute shader. Throws DeviceError.
  virtual Frame draw(const DriverProgram& program, const PassScene& scene) = 0;
};

struct DeviceOptions {
  std::string name;
  bool validate = false;
};

// Each throws DeviceError if there is no such driver.
std::unique_ptr<Device> openVulkanDevice(const DeviceOptions& options);
std::unique_ptr<Device> openGlesDevice();

}  // namespace refract

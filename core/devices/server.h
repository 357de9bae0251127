#pragma once

#include "core/devices/device.h"
#include "core/render/channel.h"

namespace refract {

// Answers requests until the other end goes.
void serveFrames(Channel& channel, const DeviceOptions& options);

}  // namespace refract

#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/scene/picture.h"

namespace refract {

enum class FailureKind : std::uint8_t {
  Shader,       // the text has errors
  Unsupported,  // this route or device cannot express the shader or the scene
  NoDriver,     // the message names the package to install
  Refused,      // the driver, or glslang, would not take the code
  Crashed,
  TimedOut,
  Cancelled,
};

struct Failure {
  FailureKind kind = FailureKind::Refused;
  std::string message;  // for users; plain text, perhaps of several lines
};

// What one draw left behind.
struct Frame {
  std::optional<Failure> failure;  // if there is one, there are no pictures
  Picture upright;                 // as the window shows it; of a compute shader, its first image
  Picture surface;                 // the same as it lies in memory, first row first
  // Upright, the other layers of the first colour output and then each layer of the further ones, by location.
  std::vector<Picture> otherLayers;
  // Storage blocks, atomic counters and images, by GL name, as the shaders left them.
  std::map<std::string, std::vector<std::uint32_t>> buffers;
  std::vector<std::string> warnings;  // such as a value for a uniform that the shaders lack
  std::string device;                 // the driver's name for itself
  std::chrono::microseconds time{};   // in the driver
  bool builtPipeline = false;
  bool carriesOver = false;            // the next frame reads buffers that this one drew
  std::vector<std::byte> drawnBuffer;  // inside the driver process, what a pass drew in place of pictures
};

// Of the picture that matches worst.
double matchingShare(const Frame& frame, const Frame& reference, int tolerance);

}  // namespace refract

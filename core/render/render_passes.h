#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/scene/picture.h"
#include "core/scene/sampling.h"
#include "core/translate/translation.h"

namespace refract {

// A frame may take several programs, drawn in order. One draws into the window. Each of the others draws into a buffer
// of the window's size, which is never rotated and lasts until the next frame. So a pass reads this frame's result of
// the passes before it, and the last frame's of itself and those after it.

struct PassWiring {
  std::string buffer;                        // that it draws into; empty for the window
  bool eightBit = false;                     // otherwise the buffer holds floats
  std::map<std::string, std::string> reads;  // buffers, by the names of samplers

  // What the shader's file says of its inputs; the scene's own settings go first.
  std::map<std::string, Sampling> sampling;
  std::map<std::string, std::shared_ptr<const Picture>> pictures;
  std::map<std::string, std::vector<double>> values;
  std::vector<std::string> warnings;  // such as media that it names but does not bring

  bool operator==(const PassWiring&) const = default;
};

struct RenderPass {
  std::shared_ptr<const Translation> translation;  // of a whole program
  PassWiring wiring;

  bool operator==(const RenderPass&) const = default;
};
using RenderPasses = std::vector<RenderPass>;

// The buffer into which the shown program draws once more, for the sake of the next frame.
inline constexpr std::string_view kLastPicture = "the last picture";
inline constexpr std::size_t kMostRenderPasses = 16;

// The passes that a program asks for. By its samplers' names: `backbuffer` is the last picture, and `u_buffer2` or
// `u_doubleBuffer2` is what the same text draws with BUFFER_2 or DOUBLE_BUFFER_2 defined. By its dialect's
// declarations: the last picture, the file of another shader, or that of a picture, which is loaded.
RenderPasses passesOf(const std::shared_ptr<const Translation>& shown);

}  // namespace refract

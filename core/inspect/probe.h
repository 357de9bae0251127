#pragma once

#include <array>
#include <optional>
#include <vector>

#include "core/ast/value.h"
#include "core/inspect/subject.h"

namespace refract {

struct ProbeRequest {
  // In the fragment shader's own file. The smallest expression or declaration around it that has a scalar or vector
  // value, and is not constant, is probed.
  LineColumn at;
  std::uint32_t evaluation = 0;  // which one in each pixel, from 1; 0 for the last
};

// The value of one expression in each pixel of a real draw.
struct Probe {
  struct Reading {
    std::uint32_t evaluations = 0;  // none where the pixel was not drawn, was discarded, or never got there
    std::optional<std::array<Value, 4>> value;
  };

  std::optional<Failure> failure;
  std::string text;  // of what was probed
  const Type* type = nullptr;
  Size size;
  std::vector<Reading> readings;  // top row first

  // In the window's coordinates, whose y runs upward.
  const Reading& at(int x, int y) const {
    return readings[static_cast<std::size_t>(size.height - 1 - y) * size.width + x];
  }
  std::string describe(const Reading& reading) const;  // as GLSL would write its value
  // Components as red, green and blue, from 0 to 1; a scalar as grey. NaN is magenta, an infinity cyan, and a pixel
  // without a value transparent.
  Picture picture() const;
};

// Draws on the vulkan route, with one sample to a pixel.
Probe probe(const Subject& subject, ProbeRequest request, Renderer& renderer, const std::stop_token& stop = {});

}  // namespace refract

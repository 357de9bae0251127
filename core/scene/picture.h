#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace refract {

struct Size {
  int width = 0;
  int height = 0;

  constexpr std::size_t area() const { return static_cast<std::size_t>(width) * static_cast<std::size_t>(height); }
  bool operator==(const Size&) const = default;
};

using Pixel = std::array<std::uint8_t, 4>;  // RGBA, not premultiplied

// Top row first and without padding, as QImage::Format_RGBA8888 has it.
struct Picture {
  Size size;
  std::vector<Pixel> pixels;

  Picture() = default;
  explicit Picture(Size ofSize) : size(ofSize), pixels(ofSize.area()) {}

  Pixel& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * size.width + x]; }
  const Pixel& at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * size.width + x]; }
  bool operator==(const Picture&) const = default;
};

// Two pictures match when `share` of their pixels differ by at most `tolerance` in every channel.
struct MatchRule {
  int tolerance = 8;
  double share = 0.98;
};

// From 0 to 1; 0 for pictures of different sizes.
double matchingShare(const Picture& first, const Picture& second, int tolerance);
inline bool picturesMatch(const Picture& first, const Picture& second, MatchRule rule = {}) {
  return matchingShare(first, second, rule.tolerance) >= rule.share;
}

// Averages where it shrinks, and repeats pixels where it grows.
Picture resized(const Picture& picture, Size size);

// Any format that Qt reads. On failure it puts the cause into `problem`.
std::optional<Picture> loadPicture(const std::string& path, std::string& problem);
std::string encodePng(const Picture& picture);  // the bytes of the file

}  // namespace refract

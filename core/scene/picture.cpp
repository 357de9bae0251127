#include "core/scene/picture.h"

#include <algorithm>
#include <cstdlib>

namespace refract {

double matchingShare(const Picture& first, const Picture& second, int tolerance) {
  if (first.size != second.size || first.pixels.empty()) return 0;
  std::size_t matching = 0;
  for (std::size_t i = 0; i < first.pixels.size(); ++i) {
    matching += std::ranges::equal(first.pixels[i], second.pixels[i],
                                   [&](int one, int other) { return std::abs(one - other) <= tolerance; });
  }
  return static_cast<double>(matching) / static_cast<double>(first.pixels.size());
}

Picture resized(const Picture& picture, Size size) {
  if (size == picture.size) return picture;
  Picture result(size);
  for (int y = 0; y < size.height; ++y) {
    const int top = y * picture.size.height / size.height;
    const int bottom = std::max(top + 1, (y + 1) * picture.size.height / size.height);
    for (int x = 0; x < size.width; ++x) {
      const int left = x * picture.size.width / size.width;
      const int right = std::max(left + 1, (x + 1) * picture.size.width / size.width);
      std::array<std::int64_t, 4> sum{};
      for (int row = top; row < bottom; ++row) {
        for (int column = left; column < right; ++column) {
          const Pixel& pixel = picture.at(column, row);
          for (std::size_t channel = 0; channel < 4; ++channel) sum[channel] += pixel[channel];
        }
      }
      const int count = (bottom - top) * (right - left);
      Pixel& mean = result.at(x, y);
      for (std::size_t channel = 0; channel < 4; ++channel) mean[channel] = (sum[channel] + count / 2) / count;
    }
  }
  return result;
}

}  // namespace refract

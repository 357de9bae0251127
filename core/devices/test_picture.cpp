#include "core/devices/test_picture.h"

namespace refract {

Picture testPicture(Size size, int layer) {
  constexpr std::array<std::uint8_t, 8> kLetter{0b00000000, 0b00111100, 0b00100000, 0b00111000,
                                                0b00100000, 0b00100000, 0b00100000, 0b00000000};
  Picture picture(size);
  for (int y = 0; y < size.height; ++y) {
    const int row = y * 8 / size.height;
    for (int x = 0; x < size.width; ++x) {
      const int column = x * 8 / size.width;
      const bool inLetter = ((kLetter[row] << column) & 0x80) != 0;
      const int shade = (row + column) % 2 * 40;
      const auto red = static_cast<std::uint8_t>(20 + shade + 190 * x / size.width);
      const auto green = static_cast<std::uint8_t>(20 + shade + 190 * (size.height - 1 - y) / size.height);
      const auto blue = static_cast<std::uint8_t>(150 + layer * 83);
      picture.at(x, y) = inLetter ? Pixel{255, 255, 255, 255} : Pixel{red, green, blue, 255};
    }
  }
  return picture;
}

}  // namespace refract

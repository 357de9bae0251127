#include "core/emit/text_writer.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace refract {
namespace {

constexpr std::size_t kSpacesPerLevel = 2;
constexpr int kDeepestIndent = 40;  // or the text would grow with the square of the nesting
constexpr std::size_t kTypicalBytes = 4096;
constexpr std::size_t kTypicalMappings = 1024;

}  // namespace

TextWriter::TextWriter() {
  output_.text.resize(kTypicalBytes);
  output_.map.reserve(kTypicalMappings);
}

TextWriter& TextWriter::writeInteger(std::int64_t number) {
  std::array<char, 24> digits{};
  return *this << std::string_view(digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr);
}

TextWriter& TextWriter::operator<<(float number) {
  std::array<char, 32> buffer{};
  const float magnitude = std::abs(number);
  const bool plain = magnitude == 0 || (magnitude >= 1e-5F && magnitude < 1e10F);
  const auto format = plain ? std::chars_format::fixed : std::chars_format::scientific;
  const std::string_view digits(buffer.data(), std::to_chars(buffer.begin(), buffer.end(), number, format).ptr);
  *this << digits;
  return plain && digits.find('.') == std::string_view::npos ? *this << ".0" : *this;
}

void TextWriter::endLine() {
  if (size_ > 0) {
    const bool startsBlock = output_.text[size_ - 1] == '{';
    *this << (blankWanted_ && !startsBlock ? "\n\n" : "\n");
  }
  blankWanted_ = false;
}

TextWriter& TextWriter::line(int extraLevels) {
  endLine();
  const auto spaces = static_cast<std::size_t>(std::clamp(level_ + extraLevels, 0, kDeepestIndent)) * kSpacesPerLevel;
  std::fill_n(extend(spaces), spaces, ' ');
  return *this;
}

void TextWriter::open() {
  *this << '{';
  ++level_;
}

TextWriter& TextWriter::close() {
  --level_;
  blankWanted_ = false;
  return line() << '}';
}

void TextWriter::append(TextWriter&& other) {
  if (other.size_ == 0) return;
  endLine();
  const std::uint32_t shift = size();
  *this << std::string_view(other.output_.text.data(), other.size_);
  for (const Mapping& mapping : other.output_.map)
    output_.map.push_back({mapping.begin + shift, mapping.end + shift, mapping.source, mapping.origin});
}

TextOutput TextWriter::finish() {
  blankWanted_ = false;
  endLine();
  output_.text.resize(size_);
  std::erase_if(output_.map, [](const Mapping& mapping) { return !mapping.source.known(); });
  return std::move(output_);
}

}  // namespace refract

#pragma once

#include <cstddef>

namespace refract {

// The largest shader file, and the most that a shader may include in all. Whoever reads a file may stop just past it.
inline constexpr std::size_t kMostSourceMebibytes = 64;
inline constexpr std::size_t kMostSourceBytes = kMostSourceMebibytes << 20;

}  // namespace refract

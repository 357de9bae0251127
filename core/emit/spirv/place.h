#pragma once

#include <array>

#include "core/emit/spirv/types.h"

namespace refract::spirv {

// What a variable, or a selection from something, stands for.
struct Place {
  enum class Kind : std::uint8_t {
    Memory,           // `id` is a pointer
    Computed,         // `id` is the value itself
    Constant,         // the same, and known before the shader runs
    InputAttachment,  // `id` points to the image that holds the value
  };

  Id id = 0;
  const Type* type = nullptr;  // of what `id` holds, before the swizzle
  Kind kind = Kind::Memory;
  spv::StorageClass storage = spv::StorageClassFunction;
  Layout layout{};
  ImageFormat format = ImageFormat::Unspecified;
  // No pointer can select several components. The size is 0 if none are selected.
  std::uint8_t swizzleSize = 0;
  std::array<std::uint8_t, 4> swizzle{};

  std::span<const std::uint8_t> components() const { return {swizzle.data(), swizzleSize}; }
};

}  // namespace refract::spirv

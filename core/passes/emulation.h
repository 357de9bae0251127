#pragma once

#include "core/ast/symbols.h"

namespace refract {

// A generated function whose name starts with this stands in for a built-in. It uses nothing of the author's, and wants
// the best precision that the device has: ESSL writes it ahead of the shader, with `emu_precision` for highp.
inline constexpr std::string_view kEmulationPrefix = "emu_";

inline bool isEmulation(const Function& function) {
  return function.generated && function.name.starts_with(kEmulationPrefix);
}

}  // namespace refract

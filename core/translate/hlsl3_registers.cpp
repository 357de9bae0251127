#include "core/translate/hlsl3_registers.h"

#include "core/ast/hlsl3_layout.h"

namespace refract {

std::vector<Placement> hlsl3PlacementsOf(const Reflection& reflection) {
  constexpr std::uint32_t kRegisterSize = 16;
  std::vector<Placement> placements;
  std::string_view owner;
  std::uint32_t next = 0;
  // The values of one uniform are listed together, in order.
  for (const ReflectedValue& value : reflection.uniforms) {
    const std::string_view uniform = std::string_view(value.name).substr(0, value.name.find_first_of(".["));
    if (std::exchange(owner, uniform) != uniform) next = hlsl3RegisterAt(value.hlslPlacement.offset) * kRegisterSize;
    placements.emplace_back(value.hlslPlacement).offset = next;
    next += value.count * static_cast<std::uint32_t>(hlsl3RegisterCountOf(value.type)) * kRegisterSize;
  }
  return placements;
}

}  // namespace refract

#pragma once

#include <span>

#include "core/passes/pass.h"

namespace refract {

// The back ends in this build.
inline constexpr bool kHasEssl = REFRACT_ESSL;
inline constexpr bool kHasHlsl = REFRACT_HLSL;
inline constexpr bool kHasSpirv = REFRACT_SPIRV;

// Every pipeline is the common passes followed by one of the other lists. Both HLSL targets share one.
std::span<const Pass* const> commonPasses();
std::span<const Pass* const> esslPasses();
std::span<const Pass* const> hlslPasses();
std::span<const Pass* const> spirvPasses();

}  // namespace refract

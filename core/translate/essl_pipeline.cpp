#include <array>

#include "core/passes/essl/essl_passes.h"
#include "core/translate/pipelines.h"

namespace refract {

std::span<const Pass* const> esslPasses() {
  static constexpr std::array kPasses{
      &kFlattenInvariantAll,
      &kRecordConstantPrecision,
  };
  return kPasses;
}

}  // namespace refract

#pragma once

#include "core/passes/pass.h"

namespace refract {

extern const Pass kFlattenInvariantAll;
extern const Pass kRecordConstantPrecision;
extern const Pass kProtectInterfaceNames;

// Workarounds that mean something only to an OpenGL ES driver.
extern const Pass kRemoveInvariant;
extern const Pass kUseUnusedBlockFields;
extern const Pass kZeroDisabledClipDistances;
extern const Pass kEmulateClipOrigin;

}  // namespace refract

#pragma once

#include "core/scene/picture.h"

namespace refract {

// A white F on a chequered ground that reddens to the right and greens upward, so that any mirroring or turning shows.
// Each layer has its own blue.
Picture testPicture(Size size, int layer);

}  // namespace refract

#include "core/render/frame.h"

#include <algorithm>

namespace refract {

double matchingShare(const Frame& frame, const Frame& reference, int tolerance) {
  if (frame.otherLayers.size() != reference.otherLayers.size()) return 0;
  double share = matchingShare(frame.upright, reference.upright, tolerance);
  for (std::size_t i = 0; i < frame.otherLayers.size(); ++i)
    share = std::min(share, matchingShare(frame.otherLayers[i], reference.otherLayers[i], tolerance));
  return share;
}

}  // namespace refract

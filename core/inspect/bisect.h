#pragma once

#include <optional>
#include <vector>

#include "core/inspect/subject.h"

namespace refract {

// The snapshot after the first `count` passes of the route's pipeline, finished by the lowering and corrective passes
// that remain. The route must not be Native.
Frame pictureAfter(std::size_t count, const Subject& subject, Route route, Renderer& renderer,
                   const std::stop_token& stop = {});

struct Bisection {
  struct Trial {
    const Pass* pass = nullptr;
    double share = 0;                // of the pixels that match the picture with no optional pass
    std::optional<Failure> failure;  // if nothing could be drawn after it
  };

  std::optional<Failure> failure;  // if there is no picture to start from, or the search was cancelled
  std::vector<Trial> trials;       // the optional passes that changed a tree, up to the culprit
  const Pass* culprit = nullptr;
};

// Finds the first optional pass after which the picture no longer matches, or cannot be drawn. It tries them in order,
// since a later pass may undo what an earlier one did.
Bisection bisect(const Subject& subject, Route route, MatchRule rule, Renderer& renderer,
                 const std::stop_token& stop = {});

}  // namespace refract

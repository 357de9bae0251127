#pragma once

#include "core/passes/pass.h"

namespace refract {

inline constexpr Stages kVertexStages{Stage::Vertex, Stage::TessEvaluation, Stage::Geometry};

// For Pass::skipReason.
std::string_view unlessLastBeforeRasterizer(const ShaderInfo& info, Target target, const TargetOptions& options);

// Runs statements whenever the shader has finished a vertex: at the end of `main`, or in a geometry shader before each
// EmitVertex(), inside a helper called `emitter` that goes on to run `afterEmitting`.
const Program* runOnFinishedVertex(const Program* program, Builder& b, std::string_view emitter,
                                   ListRef<Stmt> statements, Stmt afterEmitting = nullptr);

// At each finished vertex, zeroes the clip distances whose planes the host has not enabled.
const Program* zeroDisabledPlanes(const Program* program, Builder& b, const Variable& distances);

}  // namespace refract

// Shows what a shader would lose at half precision. Uniforms and struct fields stay: they must match across stages.
//   highp vec3 p;  ->  mediump vec3 p;

#include "core/passes/retyper.h"
#include "core/passes/workarounds/workaround_passes.h"

namespace refract {
namespace {

class PrecisionLowerer final : public Retyper {
public:
  using Retyper::Retyper;

private:
  Precision precisionOf(const Type* type, Precision precision, Storage storage) override {
    const bool lowers = type->innermost()->isBasic(Scalar::Float) && storage < Storage::Uniform;
    return lowers ? std::min(precision, Precision::Medium) : precision;
  }
};

}  // namespace

const Pass kForceMediump{
    .name = "force-mediump",
    .summary = "Lowers highp floats to mediump, except uniforms and struct fields.",
    .role = PassRole::Workaround,
    .stages = Stage::Fragment,
    .keepsPicture = false,
    .run = [](const Program* program, PassContext& context) { return PrecisionLowerer(context.b).run(program); },
};

}  // namespace refract

// A video texture is an ordinary one.
//   uniform samplerVideoWEBGL s; textureVideoWEBGL(s, p)  ->  uniform sampler2D s; texture2D(s, p)

#include "core/passes/common/common_passes.h"
#include "core/passes/retyper.h"

namespace refract {
namespace {

class VideoRetyper final : public Retyper {
public:
  using Retyper::Retyper;

private:
  const Type* leafType(const Type* type) override {
    const bool video = type->isSampler() && type->shape == TextureShape::Video;
    return video ? textureType(TypeKind::Sampler, Scalar::Float, TextureShape::Flat) : type;
  }
};

}  // namespace

const Pass kLowerVideoTexture{
    .name = "lower-video-texture",
    .summary = "Turns WEBGL_video_texture's samplers and lookups into plain 2D ones.",
    .skipReason = [](const ShaderInfo& info, Target, const TargetOptions&) -> std::string_view {
      return info.enabled(Extension::WebglVideoTexture) ? "" : "the shader does not enable WEBGL_video_texture";
    },
    .run = [](const Program* program, PassContext& context) { return VideoRetyper(context.b).run(program); },
};

}  // namespace refract

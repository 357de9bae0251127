#include "core/ast/extension.h"

#include <algorithm>

namespace refract {
namespace {

using enum Extension;
constexpr bool kAlsoWebGl = true;

constexpr auto kExtensions = std::to_array<ExtensionInfo>({
    {AndroidExtensionPackEs31a, "GL_ANDROID_extension_pack_es31a", 310, 320},
    {AngleBaseVertexBaseInstanceShaderBuiltin, "GL_ANGLE_base_vertex_base_instance_shader_builtin", 300, 320},
    {AngleClipCullDistance, "GL_ANGLE_clip_cull_distance", 300, 320, kAlsoWebGl},
    {AngleMultiDraw, "GL_ANGLE_multi_draw", 100, 320, kAlsoWebGl},
    {AngleShaderPixelLocalStorage, "GL_ANGLE_shader_pixel_local_storage", 300, 320, kAlsoWebGl},
    {AngleTextureMultisample, "GL_ANGLE_texture_multisample", 300, 320},
    {AppleClipDistance, "GL_APPLE_clip_distance", 100, 320},
    {ArbTextureRectangle, "GL_ARB_texture_rectangle", 100, 320},
    {ArmShaderFramebufferFetch, "GL_ARM_shader_framebuffer_fetch", 100, 320},
    {ArmShaderFramebufferFetchDepthStencil, "GL_ARM_shader_framebuffer_fetch_depth_stencil", 100, 320},
    {ExtYuvTarget, "GL_EXT_YUV_target", 300, 320},
    {ExtBlendFuncExtended, "GL_EXT_blend_func_extended", 100, 320, kAlsoWebGl},
    {ExtClipCullDistance, "GL_EXT_clip_cull_distance", 300, 320},
    {ExtConservativeDepth, "GL_EXT_conservative_depth", 300, 320, kAlsoWebGl},
    {ExtDrawBuffers, "GL_EXT_draw_buffers", 100, 100, kAlsoWebGl},
    {ExtFragDepth, "GL_EXT_frag_depth", 100, 100, kAlsoWebGl},
    {ExtFragmentShadingRate, "GL_EXT_fragment_shading_rate", 310, 320},
    {ExtFragmentShadingRatePrimitive, "GL_EXT_fragment_shading_rate_primitive", 310, 320},
    {ExtGeometryPointSize, "GL_EXT_geometry_point_size", 310, 320},
    {ExtGeometryShader, "GL_EXT_geometry_shader", 310, 320},
    {ExtGpuShader5, "GL_EXT_gpu_shader5", 310, 320},
    {ExtPrimitiveBoundingBox, "GL_EXT_primitive_bounding_box", 310, 320},
    {ExtSeparateShaderObjects, "GL_EXT_separate_shader_objects", 100, 320},
    {ExtShaderFramebufferFetch, "GL_EXT_shader_framebuffer_fetch", 100, 320},
    {ExtShaderFramebufferFetchNonCoherent, "GL_EXT_shader_framebuffer_fetch_non_coherent", 100, 320},
    {ExtShaderImplicitConversions, "GL_EXT_shader_implicit_conversions", 310, 320},
    {ExtShaderIoBlocks, "GL_EXT_shader_io_blocks", 310, 320},
    {ExtShaderNonConstantGlobalInitializers, "GL_EXT_shader_non_constant_global_initializers", 100, 320},
    {ExtShaderTextureLod, "GL_EXT_shader_texture_lod", 100, 100, kAlsoWebGl},
    {ExtShadowSamplers, "GL_EXT_shadow_samplers", 100, 100},
    {ExtTessellationPointSize, "GL_EXT_tessellation_point_size", 310, 320},
    {ExtTessellationShader, "GL_EXT_tessellation_shader", 310, 320},
    {ExtTextureBuffer, "GL_EXT_texture_buffer", 310, 320},
    {ExtTextureCubeMapArray, "GL_EXT_texture_cube_map_array", 310, 320},
    {ExtTextureQueryLod, "GL_EXT_texture_query_lod", 300, 320},
    {ExtTextureShadowLod, "GL_EXT_texture_shadow_lod", 300, 320},
    {KhrBlendEquationAdvanced, "GL_KHR_blend_equation_advanced", 100, 320},
    {NvEglStreamConsumerExternal, "GL_NV_EGL_stream_consumer_external", 100, 320},
    {NvShaderFramebufferFetch, "GL_NV_shader_framebuffer_fetch", 100, 320},
    {NvShaderNoperspectiveInterpolation, "GL_NV_shader_noperspective_interpolation", 300, 320, kAlsoWebGl},
    {OesEglImageExternal, "GL_OES_EGL_image_external", 100, 320},
    {OesEglImageExternalEssl3, "GL_OES_EGL_image_external_essl3", 300, 320},
    {OesGeometryPointSize, "GL_OES_geometry_point_size", 310, 320},
    {OesGeometryShader, "GL_OES_geometry_shader", 310, 320},
    {OesGpuShader5, "GL_OES_gpu_shader5", 310, 320},
    {OesPrimitiveBoundingBox, "GL_OES_primitive_bounding_box", 310, 320},
    {OesSampleVariables, "GL_OES_sample_variables", 300, 320, kAlsoWebGl},
    {OesShaderImageAtomic, "GL_OES_shader_image_atomic", 310, 320},
    {OesShaderIoBlocks, "GL_OES_shader_io_blocks", 310, 320},
    {OesShaderMultisampleInterpolation, "GL_OES_shader_multisample_interpolation", 300, 320, kAlsoWebGl},
    {OesStandardDerivatives, "GL_OES_standard_derivatives", 100, 100, kAlsoWebGl},
    {OesTessellationPointSize, "GL_OES_tessellation_point_size", 310, 320},
    {OesTessellationShader, "GL_OES_tessellation_shader", 310, 320},
    {OesTexture3D, "GL_OES_texture_3D", 100, 310},
    {OesTextureBuffer, "GL_OES_texture_buffer", 310, 320},
    {OesTextureCubeMapArray, "GL_OES_texture_cube_map_array", 310, 320},
    {OesTextureStorageMultisample2dArray, "GL_OES_texture_storage_multisample_2d_array", 300, 320},
    {OvrMultiview, "GL_OVR_multiview", 300, 320},
    {OvrMultiview2, "GL_OVR_multiview2", 300, 320, kAlsoWebGl},
    {WebglVideoTexture, "GL_WEBGL_video_texture", 100, 320, kAlsoWebGl},
});
static_assert(kExtensions.size() <= 64 && std::ranges::is_sorted(kExtensions, {}, &ExtensionInfo::extension) &&
              std::ranges::is_sorted(kExtensions, {}, &ExtensionInfo::name));

}  // namespace

std::span<const ExtensionInfo> allExtensions() { return kExtensions; }

std::optional<Extension> extensionNamed(std::string_view name) {
  const auto* found = std::ranges::lower_bound(kExtensions, name, {}, &ExtensionInfo::name);
  if (found == kExtensions.end() || found->name != name) return std::nullopt;
  return found->extension;
}

Extensions withImplied(Extensions extensions) {
  if (extensions.has(AndroidExtensionPackEs31a))
    extensions |= {KhrBlendEquationAdvanced,
                   OesSampleVariables,
                   OesShaderImageAtomic,
                   OesShaderMultisampleInterpolation,
                   OesTextureStorageMultisample2dArray,
                   ExtGeometryShader,
                   ExtGpuShader5,
                   ExtPrimitiveBoundingBox,
                   ExtTessellationShader,
                   ExtTextureBuffer,
                   ExtTextureCubeMapArray};
  if (extensions.hasAny({ExtGeometryShader, ExtTessellationShader})) extensions |= ExtShaderIoBlocks;
  if (extensions.hasAny({OesGeometryShader, OesTessellationShader})) extensions |= OesShaderIoBlocks;
  if (extensions.has(OvrMultiview2)) extensions |= OvrMultiview;
  return extensions;
}

}  // namespace refract

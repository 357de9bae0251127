#pragma once

#include "core/emit/hlsl/context.h"

// A GLSL sampler is a texture and, for most kinds, a state that travels with it.
namespace refract::hlsl {

constexpr bool hasOneChannel(ImageFormat format) {
  return format == ImageFormat::R32f || format == ImageFormat::R32i || format == ImageFormat::R32ui;
}

// "Texture2D<float4>", or "RWTexture2D<unorm float4>" for an image.
std::string textureTypeName(const Type* type, ImageFormat format = ImageFormat::Unspecified);
// SamplerState, SamplerComparisonState, the uint4 of an integer texture (see hlsl_writer.h), or empty.
std::string_view stateTypeName(const Context& c, const Type* sampler);
std::string_view stateName(Context& c, const Variable& sampler);

// The texture and its state: as the parameters of a function, and as the arguments of a call.
std::string samplerParameters(const Context& c, const Type* sampler, std::string_view texture, std::string_view state);
void writeSamplerArguments(Context& c, Expr sampler);
void writeSamplerState(Context& c, Expr sampler);

// Of a built-in function whose first argument is a sampler.
void writeTextureCall(Context& c, const BuiltinCall& call);

// The function from a texture and, if it has levels, one of those to what textureSize() or imageSize() gives.
std::string_view sizeHelper(Context& c, const Type* type, ImageFormat format = ImageFormat::Unspecified);

}  // namespace refract::hlsl

#include "core/ast/builtin_variable.h"

namespace refract {
namespace {

using enum BuiltinVariable;
using enum Extension;
using enum Stage;
using namespace feature;

constexpr Storage kIn = Storage::Input;
constexpr Storage kOut = Storage::Output;
constexpr Precision kLow = Precision::Low;
constexpr Precision kMedium = Precision::Medium;
constexpr Precision kHigh = Precision::High;
constexpr Precision kNoPrecision = Precision::None;
constexpr const Type* kUvec3 = vectorType(Scalar::Uint, 3);
constexpr const Type* kIvec3 = vectorType(Scalar::Int, 3);

constexpr Availability kAlways;
constexpr Availability kEssl1 = kAlways.until(100);
constexpr Availability kCompute = since(310).in(Compute);
constexpr Stages kVertexWriters{Vertex, TessEvaluation, Geometry};
constexpr Stages kTessStages{TessControl, TessEvaluation};
constexpr Availability kCull = onlyWith({ExtClipCullDistance, AngleClipCullDistance});
constexpr Availability kClip = onlyWith(kCull.extensions | AppleClipDistance);
constexpr Availability kBaseVertex = onlyWith(AngleBaseVertexBaseInstanceShaderBuiltin).in(Vertex);
constexpr Availability kDualSource = onlyWith(ExtBlendFuncExtended);
constexpr Availability kFetchDepth = onlyWith(ArmShaderFramebufferFetchDepthStencil).in(Fragment);
constexpr Availability kShadingRate = onlyWith({ExtFragmentShadingRate, ExtFragmentShadingRatePrimitive});

constexpr auto kVariables = std::to_array<BuiltinVariableInfo>({
    {"gl_DepthRange", DepthRange, Storage::Uniform, kNoPrecision, nullptr, kAlways},
    {"gl_NumSamples", NumSamples, Storage::Uniform, kLow, kInt, kSampleVariables},
    {"gl_VertexID", VertexId, kIn, kHigh, kInt, since(300).in(Vertex)},
    {"gl_InstanceID", InstanceId, kIn, kHigh, kInt, since(300).in(Vertex)},
    {"gl_DrawID", DrawId, kIn, kHigh, kInt, onlyWith(AngleMultiDraw).in(Vertex)},
    {"gl_BaseVertex", BaseVertex, kIn, kHigh, kInt, kBaseVertex},
    {"gl_BaseInstance", BaseInstance, kIn, kHigh, kInt, kBaseVertex},
    {"gl_ViewID_OVR", ViewId, kIn, kHigh, kUint, kMultiview.in(kGraphicsStages)},
    {"gl_Position", Position, kOut, kHigh, kVec4, kAlways.in(kVertexWriters)},
    {"gl_PointSize", PointSize, kOut, kMedium, kFloat, kEssl1.in(Vertex)},
    {"gl_PointSize", PointSize, kOut, kHigh, kFloat, since(300).in(Vertex)},
    {"gl_PointSize", PointSize, kOut, kHigh, kFloat,
     onlyWith({ExtGeometryPointSize, OesGeometryPointSize}).in(Geometry)},
    {"gl_PointSize", PointSize, kOut, kHigh, kFloat,
     onlyWith({ExtTessellationPointSize, OesTessellationPointSize}).in(TessEvaluation)},
    {"gl_ClipDistance", ClipDistance, kOut, kHigh, kFloat, kClip.in(kVertexWriters)},
    {"gl_ClipDistance", ClipDistance, kIn, kHigh, kFloat, kCull.in(Fragment)},
    {"gl_CullDistance", CullDistance, kOut, kHigh, kFloat, kCull.in(kVertexWriters)},
    {"gl_CullDistance", CullDistance, kIn, kHigh, kFloat, kCull.in(Fragment)},
    {"gl_in", PerVertexIn, kIn, kNoPrecision, nullptr, kAlways.in(kTessStages | Geometry)},
    {"gl_out", PerVertexOut, kOut, kNoPrecision, nullptr, kAlways.in(TessControl)},
    {"gl_PatchVerticesIn", PatchVerticesIn, kIn, kHigh, kInt, kAlways.in(kTessStages)},
    {"gl_InvocationID", InvocationId, kIn, kHigh, kInt, kAlways.in({TessControl, Geometry})},
    {"gl_PrimitiveID", PrimitiveId, kIn, kHigh, kInt, kAlways.in(kTessStages)},
    {"gl_PrimitiveID", PrimitiveId, kOut, kHigh, kInt, kAlways.in(Geometry)},
    {"gl_PrimitiveID", PrimitiveId, kIn, kHigh, kInt, kGeometry.in(Fragment)},
    {"gl_PrimitiveIDIn", PrimitiveIdIn, kIn, kHigh, kInt, kAlways.in(Geometry)},
    {"gl_TessCoord", TessCoord, kIn, kHigh, kVec3, kAlways.in(TessEvaluation)},
    {"gl_TessLevelOuter", TessLevelOuter, kOut, kHigh, kFloat, kAlways.in(TessControl)},
    {"gl_TessLevelOuter", TessLevelOuter, kIn, kHigh, kFloat, kAlways.in(TessEvaluation)},
    {"gl_TessLevelInner", TessLevelInner, kOut, kHigh, kFloat, kAlways.in(TessControl)},
    {"gl_TessLevelInner", TessLevelInner, kIn, kHigh, kFloat, kAlways.in(TessEvaluation)},
    {"gl_BoundingBox", BoundingBox, kOut, kHigh, kVec4, since(320).in(TessControl)},
    {"gl_BoundingBoxEXT", BoundingBox, kOut, kHigh, kVec4, onlyWith(ExtPrimitiveBoundingBox).in(TessControl)},
    {"gl_BoundingBoxOES", BoundingBox, kOut, kHigh, kVec4, onlyWith(OesPrimitiveBoundingBox).in(TessControl)},
    {"gl_Layer", Layer, kOut, kHigh, kInt, kAlways.in(Geometry)},
    {"gl_Layer", Layer, kIn, kHigh, kInt, kGeometry.in(Fragment)},
    {"gl_PrimitiveShadingRateEXT", PrimitiveShadingRate, kOut, kHigh, kInt, kShadingRate.in({Vertex, Geometry})},
    {"gl_ShadingRateEXT", ShadingRate, kIn, kHigh, kInt, kShadingRate.in(Fragment)},
    {"gl_FragCoord", FragCoord, kIn, kMedium, kVec4, kEssl1.in(Fragment)},
    {"gl_FragCoord", FragCoord, kIn, kHigh, kVec4, since(300).in(Fragment)},
    {"gl_FrontFacing", FrontFacing, kIn, kNoPrecision, kBool, kAlways.in(Fragment)},
    {"gl_PointCoord", PointCoord, kIn, kMedium, kVec2, kAlways.in(Fragment)},
    {"gl_HelperInvocation", HelperInvocation, kIn, kNoPrecision, kBool, since(310).in(Fragment)},
    {"gl_SampleID", SampleId, kIn, kLow, kInt, kSampleVariables.in(Fragment)},
    {"gl_SamplePosition", SamplePosition, kIn, kMedium, kVec2, kSampleVariables.in(Fragment)},
    {"gl_SampleMaskIn", SampleMaskIn, kIn, kHigh, kInt, kSampleVariables.in(Fragment)},
    {"gl_SampleMask", SampleMask, kOut, kHigh, kInt, kSampleVariables.in(Fragment)},
    {"gl_FragColor", FragColor, kOut, kMedium, kVec4, kEssl1.in(Fragment)},
    {"gl_FragData", FragData, kOut, kMedium, kVec4, kEssl1.in(Fragment)},
    {"gl_SecondaryFragColorEXT", SecondaryFragColor, kOut, kMedium, kVec4, kDualSource.until(100).in(Fragment)},
    {"gl_SecondaryFragDataEXT", SecondaryFragData, kOut, kMedium, kVec4, kDualSource.until(100).in(Fragment)},
    {"gl_FragDepth", FragDepth, kOut, kHigh, kFloat, since(300).in(Fragment)},
    {"gl_FragDepthEXT", FragDepth, kOut, kHigh, kFloat, onlyWith(ExtFragDepth).in(Fragment)},
    {"gl_LastFragData", LastFragData, kIn, kMedium, kVec4,
     onlyWith(kFramebufferFetch.extensions | NvShaderFramebufferFetch).until(100).in(Fragment)},
    {"gl_LastFragColor", LastFragColor, kIn, kMedium, kVec4,
     onlyWith(NvShaderFramebufferFetch).until(100).in(Fragment)},
    {"gl_LastFragColorARM", LastFragColor, kIn, kMedium, kVec4, onlyWith(ArmShaderFramebufferFetch).in(Fragment)},
    {"gl_LastFragDepthARM", LastFragDepth, kIn, kHigh, kFloat, kFetchDepth},
    {"gl_LastFragStencilARM", LastFragStencil, kIn, kLow, kInt, kFetchDepth},
    {"gl_NumWorkGroups", NumWorkGroups, kIn, kHigh, kUvec3, kCompute},
    {"gl_WorkGroupSize", WorkGroupSize, Storage::Constant, kHigh, kUvec3, kCompute},
    {"gl_WorkGroupID", WorkGroupId, kIn, kHigh, kUvec3, kCompute},
    {"gl_LocalInvocationID", LocalInvocationId, kIn, kHigh, kUvec3, kCompute},
    {"gl_GlobalInvocationID", GlobalInvocationId, kIn, kHigh, kUvec3, kCompute},
    {"gl_LocalInvocationIndex", LocalInvocationIndex, kIn, kHigh, kUint, kCompute},
    {"gl_MaxComputeWorkGroupCount", Constant, Storage::Constant, kHigh, kIvec3, since(310)},
    {"gl_MaxComputeWorkGroupSize", Constant, Storage::Constant, kHigh, kIvec3, since(310)},
});

constexpr auto kConstants = std::to_array<BuiltinConstantInfo>({
    {"gl_MaxVertexAttribs", kAlways, &Limits::maxVertexAttribs},
    {"gl_MaxVertexUniformVectors", kAlways, &Limits::maxVertexUniformVectors},
    {"gl_MaxFragmentUniformVectors", kAlways, &Limits::maxFragmentUniformVectors},
    {"gl_MaxVaryingVectors", kEssl1, &Limits::maxVaryingVectors},
    {"gl_MaxVertexOutputVectors", since(300), &Limits::maxVaryingVectors},
    {"gl_MaxFragmentInputVectors", since(300), &Limits::maxVaryingVectors},
    {"gl_MaxVertexTextureImageUnits", kAlways, &Limits::maxTextureImageUnits},
    {"gl_MaxTextureImageUnits", kAlways, &Limits::maxTextureImageUnits},
    {"gl_MaxCombinedTextureImageUnits", kAlways, &Limits::maxCombinedTextureImageUnits},
    {"gl_MaxDrawBuffers", kAlways, &Limits::maxDrawBuffers},
    {"gl_MaxDualSourceDrawBuffersEXT", kDualSource, &Limits::maxDualSourceDrawBuffers},
    {"gl_MinProgramTexelOffset", since(300), &Limits::minProgramTexelOffset},
    {"gl_MaxProgramTexelOffset", since(300), &Limits::maxProgramTexelOffset},
    {"gl_MaxImageUnits", since(310), &Limits::maxImageUnits},
    {"gl_MaxVertexImageUniforms", since(310), &Limits::maxImageUniforms},
    {"gl_MaxFragmentImageUniforms", since(310), &Limits::maxImageUniforms},
    {"gl_MaxComputeImageUniforms", since(310), &Limits::maxImageUniforms},
    {"gl_MaxCombinedImageUniforms", since(310), &Limits::maxImageUniforms, 5},
    {"gl_MaxCombinedShaderOutputResources", since(310), &Limits::maxImageUnits, 2},
    {"gl_MaxComputeUniformComponents", since(310), &Limits::maxFragmentUniformVectors, 4},
    {"gl_MaxComputeTextureImageUnits", since(310), &Limits::maxTextureImageUnits},
    {"gl_MaxVertexAtomicCounters", since(310), &Limits::maxAtomicCounters},
    {"gl_MaxFragmentAtomicCounters", since(310), &Limits::maxAtomicCounters},
    {"gl_MaxComputeAtomicCounters", since(310), &Limits::maxAtomicCounters},
    {"gl_MaxCombinedAtomicCounters", since(310), &Limits::maxAtomicCounters, 5},
    {"gl_MaxAtomicCounterBindings", since(310), &Limits::maxAtomicCounterBindings},
    {"gl_MaxVertexAtomicCounterBuffers", since(310), &Limits::maxAtomicCounterBindings},
    {"gl_MaxFragmentAtomicCounterBuffers", since(310), &Limits::maxAtomicCounterBindings},
    {"gl_MaxComputeAtomicCounterBuffers", since(310), &Limits::maxAtomicCounterBindings},
    {"gl_MaxCombinedAtomicCounterBuffers", since(310), &Limits::maxAtomicCounterBindings},
    {"gl_MaxAtomicCounterBufferSize", since(310), &Limits::maxAtomicCounterBufferSize},
    {"gl_MaxGeometryInputComponents", kGeometry, &Limits::maxVaryingVectors, 4},
    {"gl_MaxGeometryOutputComponents", kGeometry, &Limits::maxVaryingVectors, 4},
    {"gl_MaxGeometryImageUniforms", kGeometry, &Limits::maxImageUniforms},
    {"gl_MaxGeometryTextureImageUnits", kGeometry, &Limits::maxTextureImageUnits},
    {"gl_MaxGeometryOutputVertices", kGeometry, &Limits::maxGeometryOutputVertices},
    {"gl_MaxGeometryTotalOutputComponents", kGeometry, &Limits::maxGeometryOutputVertices, 4},
    {"gl_MaxGeometryUniformComponents", kGeometry, &Limits::maxVertexUniformVectors, 4},
    {"gl_MaxGeometryAtomicCounters", kGeometry, &Limits::maxAtomicCounters},
    {"gl_MaxGeometryAtomicCounterBuffers", kGeometry, &Limits::maxAtomicCounterBindings},
    {"gl_MaxTessControlInputComponents", kTessellation, &Limits::maxVaryingVectors, 4},
    {"gl_MaxTessControlOutputComponents", kTessellation, &Limits::maxVaryingVectors, 4},
    {"gl_MaxTessControlTextureImageUnits", kTessellation, &Limits::maxTextureImageUnits},
    {"gl_MaxTessControlUniformComponents", kTessellation, &Limits::maxVertexUniformVectors, 4},
    {"gl_MaxTessControlTotalOutputComponents", kTessellation, &Limits::maxPatchVertices, 128},
    {"gl_MaxTessControlImageUniforms", kTessellation, &Limits::maxImageUniforms},
    {"gl_MaxTessControlAtomicCounters", kTessellation, &Limits::maxAtomicCounters},
    {"gl_MaxTessControlAtomicCounterBuffers", kTessellation, &Limits::maxAtomicCounterBindings},
    {"gl_MaxTessEvaluationInputComponents", kTessellation, &Limits::maxVaryingVectors, 4},
    {"gl_MaxTessEvaluationOutputComponents", kTessellation, &Limits::maxVaryingVectors, 4},
    {"gl_MaxTessEvaluationTextureImageUnits", kTessellation, &Limits::maxTextureImageUnits},
    {"gl_MaxTessEvaluationUniformComponents", kTessellation, &Limits::maxVertexUniformVectors, 4},
    {"gl_MaxTessEvaluationImageUniforms", kTessellation, &Limits::maxImageUniforms},
    {"gl_MaxTessEvaluationAtomicCounters", kTessellation, &Limits::maxAtomicCounters},
    {"gl_MaxTessEvaluationAtomicCounterBuffers", kTessellation, &Limits::maxAtomicCounterBindings},
    {"gl_MaxTessPatchComponents", kTessellation, nullptr, 120},
    {"gl_MaxPatchVertices", kTessellation, &Limits::maxPatchVertices},
    {"gl_MaxTessGenLevel", kTessellation, &Limits::maxTessGenLevel},
    {"gl_MaxSamples", kSampleVariables, &Limits::maxSamples},
    {"gl_MaxClipDistances", kClip, &Limits::maxClipDistances},
    {"gl_MaxCullDistances", kCull, &Limits::maxClipDistances},
    {"gl_MaxCombinedClipAndCullDistances", kCull, &Limits::maxClipDistances},
    {"gl_ShadingRateFlag2VerticalPixelsEXT", kShadingRate, nullptr, 1},
    {"gl_ShadingRateFlag4VerticalPixelsEXT", kShadingRate, nullptr, 2},
    {"gl_ShadingRateFlag2HorizontalPixelsEXT", kShadingRate, nullptr, 4},
    {"gl_ShadingRateFlag4HorizontalPixelsEXT", kShadingRate, nullptr, 8},
});

}  // namespace

std::span<const BuiltinVariableInfo> allBuiltinVariables() { return kVariables; }
std::span<const BuiltinConstantInfo> allBuiltinConstants() { return kConstants; }

}  // namespace refract

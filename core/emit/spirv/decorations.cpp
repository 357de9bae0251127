#include "core/emit/spirv/decorations.h"

#include <stdexcept>

namespace refract::spirv {
namespace {

spv::BuiltIn builtInOf(BuiltinVariable builtin) {
  using enum BuiltinVariable;
  switch (builtin) {
    case VertexId: return spv::BuiltInVertexIndex;
    case InstanceId: return spv::BuiltInInstanceIndex;
    case Position: return spv::BuiltInPosition;
    case PointSize: return spv::BuiltInPointSize;
    case ClipDistance: return spv::BuiltInClipDistance;
    case CullDistance: return spv::BuiltInCullDistance;
    case PatchVerticesIn: return spv::BuiltInPatchVertices;
    case InvocationId: return spv::BuiltInInvocationId;
    case PrimitiveId:
    case PrimitiveIdIn: return spv::BuiltInPrimitiveId;
    case TessCoord: return spv::BuiltInTessCoord;
    case TessLevelOuter: return spv::BuiltInTessLevelOuter;
    case TessLevelInner: return spv::BuiltInTessLevelInner;
    case Layer: return spv::BuiltInLayer;
    case PrimitiveShadingRate: return spv::BuiltInPrimitiveShadingRateKHR;
    case ShadingRate: return spv::BuiltInShadingRateKHR;
    case FragCoord: return spv::BuiltInFragCoord;
    case FrontFacing: return spv::BuiltInFrontFacing;
    case PointCoord: return spv::BuiltInPointCoord;
    case HelperInvocation: return spv::BuiltInHelperInvocation;
    case SampleId: return spv::BuiltInSampleId;
    case SamplePosition: return spv::BuiltInSamplePosition;
    case SampleMaskIn:
    case SampleMask: return spv::BuiltInSampleMask;
    case FragDepth: return spv::BuiltInFragDepth;
    case NumWorkGroups: return spv::BuiltInNumWorkgroups;
    case WorkGroupId: return spv::BuiltInWorkgroupId;
    case LocalInvocationId: return spv::BuiltInLocalInvocationId;
    case GlobalInvocationId: return spv::BuiltInGlobalInvocationId;
    case LocalInvocationIndex: return spv::BuiltInLocalInvocationIndex;
    default: throw std::logic_error("a built-in variable that Vulkan lacks reached the SPIR-V writer");
  }
}

void requireCapabilityFor(BuiltinVariable builtin, Stage stage, Module& module) {
  using enum BuiltinVariable;
  switch (builtin) {
    case ClipDistance: return module.require(spv::CapabilityClipDistance);
    case CullDistance: return module.require(spv::CapabilityCullDistance);
    case SampleId:
    case SamplePosition: return module.require(spv::CapabilitySampleRateShading);
    case PrimitiveShadingRate:
    case ShadingRate: return module.require(spv::CapabilityFragmentShadingRateKHR, "SPV_KHR_fragment_shading_rate");
    case PointSize:
      if (stage == Stage::Vertex) return;
      return module.require(stage == Stage::Geometry ? spv::CapabilityGeometryPointSize
                                                     : spv::CapabilityTessellationPointSize);
    case Layer:
      if (stage == Stage::Vertex)
        module.require(spv::CapabilityShaderViewportIndexLayerEXT, "SPV_EXT_shader_viewport_index_layer");
      [[fallthrough]];
    case PrimitiveId:
      if (stage == Stage::Fragment) module.require(spv::CapabilityGeometry);
      return;
    default: return;
  }
}

}  // namespace

void Decorator::add(spv::Decoration decoration, Words operands) const {
  if (member_)
    module_.decorations.add(spv::OpMemberDecorate, {target_, *member_, decoration}, operands);
  else
    module_.decorate(target_, decoration, operands);
}

void Decorator::add(Precision precision) const {
  if (isRelaxed(precision)) add(spv::DecorationRelaxedPrecision);
}

void Decorator::add(const Qualifiers& qualifiers) const {
  if (qualifiers.interpolation == Interpolation::Flat) add(spv::DecorationFlat);
  if (qualifiers.interpolation == Interpolation::NoPerspective) add(spv::DecorationNoPerspective);
  for (const Flag flag : qualifiers.flags) {
    switch (flag) {
      case Flag::Centroid: add(spv::DecorationCentroid); break;
      case Flag::Patch: add(spv::DecorationPatch); break;
      case Flag::Coherent: add(spv::DecorationCoherent); break;
      case Flag::Volatile: add(spv::DecorationVolatile); break;
      case Flag::Restrict: add(spv::DecorationRestrict); break;
      case Flag::ReadOnly: add(spv::DecorationNonWritable); break;
      case Flag::WriteOnly: add(spv::DecorationNonReadable); break;
      case Flag::Precise: module_.hasPrecise = true; break;
      case Flag::Sample:
        module_.require(spv::CapabilitySampleRateShading);
        add(spv::DecorationSample);
        break;
      case Flag::Invariant:
        if (info_.stage != Stage::Fragment) add(spv::DecorationInvariant);
        break;
      default: break;
    }
  }
}

void Decorator::add(BuiltinVariable builtin) const {
  add(spv::DecorationBuiltIn, {builtInOf(builtin)});
  requireCapabilityFor(builtin, info_.stage, module_);
}

}  // namespace refract::spirv

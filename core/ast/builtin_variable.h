#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "core/ast/extension.h"
#include "core/ast/qualifiers.h"

namespace refract {

enum class BuiltinVariable : std::uint8_t {
  None,
  Constant,  // gl_MaxDrawBuffers and its kin, which are always folded
  DepthRange,
  NumSamples,
  VertexId,
  InstanceId,
  DrawId,
  BaseVertex,
  BaseInstance,
  ViewId,
  Position,
  PointSize,
  ClipDistance,
  CullDistance,
  PerVertexIn,   // gl_in
  PerVertexOut,  // gl_out
  PatchVerticesIn,
  InvocationId,
  PrimitiveId,
  PrimitiveIdIn,
  TessCoord,
  TessLevelOuter,
  TessLevelInner,
  BoundingBox,
  Layer,
  PrimitiveShadingRate,
  ShadingRate,
  FragCoord,
  FrontFacing,
  PointCoord,
  HelperInvocation,
  SampleId,
  SamplePosition,
  SampleMaskIn,
  SampleMask,
  FragColor,
  FragData,
  SecondaryFragColor,
  SecondaryFragData,
  FragDepth,
  LastFragData,
  LastFragColor,
  LastFragDepth,
  LastFragStencil,
  NumWorkGroups,
  WorkGroupSize,
  WorkGroupId,
  LocalInvocationId,
  GlobalInvocationId,
  LocalInvocationIndex,
  ViewportIndex,  // only emulated multiview writes it, and only for ESSL
};
using BuiltinVariables = EnumSet<BuiltinVariable>;

// A built-in has a row for each name, type or direction that it takes. Rows of one name are adjacent.
struct BuiltinVariableInfo {
  std::string_view name;
  BuiltinVariable builtin;
  Storage storage;
  Precision precision;
  const Type* type;  // of an array's element; null for a struct. Tree::builtinVariable() completes it.
  Availability availability;
};

struct BuiltinConstantInfo {
  std::string_view name;
  Availability availability;
  int Limits::* limit = nullptr;
  int factor = 1;  // times the limit; the value itself, where there is no limit
};

std::span<const BuiltinVariableInfo> allBuiltinVariables();
std::span<const BuiltinConstantInfo> allBuiltinConstants();

}  // namespace refract

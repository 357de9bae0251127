#include "core/emit/spirv/interface.h"

namespace refract::spirv {
namespace {

// In the order of Stage.
constexpr std::array kModels{spv::ExecutionModelVertex,
                             spv::ExecutionModelTessellationControl,
                             spv::ExecutionModelTessellationEvaluation,
                             spv::ExecutionModelGeometry,
                             spv::ExecutionModelFragment,
                             spv::ExecutionModelGLCompute};

// Vulkan has no count of 0, which `max_vertices` may be.
Word atLeastOne(std::int32_t count) { return static_cast<Word>(std::max(count, 1)); }

spv::ExecutionMode inputModeOf(Primitive primitive) {
  switch (primitive) {
    case Primitive::Points: return spv::ExecutionModeInputPoints;
    case Primitive::Lines: return spv::ExecutionModeInputLines;
    case Primitive::LinesAdjacency: return spv::ExecutionModeInputLinesAdjacency;
    case Primitive::TrianglesAdjacency: return spv::ExecutionModeInputTrianglesAdjacency;
    case Primitive::Quads: return spv::ExecutionModeQuads;
    case Primitive::Isolines: return spv::ExecutionModeIsolines;
    default: return spv::ExecutionModeTriangles;
  }
}

spv::ExecutionMode outputModeOf(Primitive primitive) {
  if (primitive == Primitive::Points) return spv::ExecutionModeOutputPoints;
  return primitive == Primitive::LineStrip ? spv::ExecutionModeOutputLineStrip : spv::ExecutionModeOutputTriangleStrip;
}

spv::ExecutionMode modeOf(TessSpacing spacing) {
  if (spacing == TessSpacing::FractionalEven) return spv::ExecutionModeSpacingFractionalEven;
  return spacing == TessSpacing::FractionalOdd ? spv::ExecutionModeSpacingFractionalOdd
                                               : spv::ExecutionModeSpacingEqual;
}

}  // namespace

void Interface::declareEntryPoint(Id main) {
  Section& section = module_.entryPoint;
  section.add(spv::OpEntryPoint, {kModels[static_cast<std::size_t>(info_.stage)], main}, "main", inputsAndOutputs_);
  const auto add = [&](spv::ExecutionMode mode, Words operands = {}) {
    section.add(spv::OpExecutionMode, {main, mode}, operands);
  };
  const StageLayout& layout = info_.layout;
  switch (info_.stage) {
    case Stage::Vertex: break;
    case Stage::TessControl:
      module_.require(spv::CapabilityTessellation);
      add(spv::ExecutionModeOutputVertices, {atLeastOne(layout.patchVertices)});
      break;
    case Stage::TessEvaluation:
      module_.require(spv::CapabilityTessellation);
      add(inputModeOf(layout.inputPrimitive));
      add(modeOf(layout.spacing));
      add(layout.order == TessOrder::Clockwise ? spv::ExecutionModeVertexOrderCw : spv::ExecutionModeVertexOrderCcw);
      if (layout.pointMode) add(spv::ExecutionModePointMode);
      break;
    case Stage::Geometry:
      module_.require(spv::CapabilityGeometry);
      add(inputModeOf(layout.inputPrimitive));
      add(outputModeOf(layout.outputPrimitive));
      add(spv::ExecutionModeInvocations, {atLeastOne(layout.invocations)});
      add(spv::ExecutionModeOutputVertices, {atLeastOne(layout.maxVertices)});
      break;
    case Stage::Fragment: {
      add(spv::ExecutionModeOriginUpperLeft);
      if (layout.earlyFragmentTests) add(spv::ExecutionModeEarlyFragmentTests);
      if (module_.has(spv::CapabilityFragmentShaderPixelInterlockEXT)) add(spv::ExecutionModePixelInterlockOrderedEXT);
      if (!fragDepth_) break;
      add(spv::ExecutionModeDepthReplacing);
      const DepthLayout depth = fragDepth_->qualifiers.depth;
      if (depth == DepthLayout::Greater) add(spv::ExecutionModeDepthGreater);
      if (depth == DepthLayout::Less) add(spv::ExecutionModeDepthLess);
      if (depth == DepthLayout::Unchanged) add(spv::ExecutionModeDepthUnchanged);
      break;
    }
    case Stage::Compute:
      add(spv::ExecutionModeLocalSize,
          {atLeastOne(layout.localSize[0]), atLeastOne(layout.localSize[1]), atLeastOne(layout.localSize[2])});
      break;
  }
  section.add(spv::OpSource, {spv::SourceLanguageESSL, static_cast<Word>(info_.version)});
}

}  // namespace refract::spirv

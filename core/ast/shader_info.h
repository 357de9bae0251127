#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/ast/builtin_variable.h"
#include "core/ast/extension.h"
#include "core/base/span.h"

namespace refract {

enum class Primitive : std::uint8_t {
  Unspecified,
  Points,
  Lines,
  LinesAdjacency,
  Triangles,
  TrianglesAdjacency,
  LineStrip,
  TriangleStrip,
  Quads,
  Isolines,
};
enum class TessSpacing : std::uint8_t { Unspecified, Equal, FractionalEven, FractionalOdd };
enum class TessOrder : std::uint8_t { Unspecified, Clockwise, CounterClockwise };

enum class BlendEquation : std::uint8_t {
  Multiply,
  Screen,
  Overlay,
  Darken,
  Lighten,
  ColorDodge,
  ColorBurn,
  HardLight,
  SoftLight,
  Difference,
  Exclusion,
  HslHue,
  HslSaturation,
  HslColor,
  HslLuminosity,
};

// What `layout(...) in;` and `layout(...) out;` declared. A count that was not declared is kUnassigned.
struct StageLayout {
  std::array<std::int32_t, 3> localSize{kUnassigned, kUnassigned, kUnassigned};  // all three, or none
  std::int32_t invocations = kUnassigned;
  std::int32_t maxVertices = kUnassigned;
  std::int32_t patchVertices = kUnassigned;
  std::int32_t viewCount = kUnassigned;
  Primitive inputPrimitive = Primitive::Unspecified;  // geometry and tessellation evaluation
  Primitive outputPrimitive = Primitive::Unspecified;
  TessSpacing spacing = TessSpacing::Unspecified;
  TessOrder order = TessOrder::Unspecified;
  bool pointMode = false;
  bool earlyFragmentTests = false;
  EnumSet<BlendEquation, std::uint16_t> blendEquations;
};

// Everything about a shader that is not a node.
struct ShaderInfo {
  Stage stage = Stage::Fragment;
  Spec spec = Spec::Gles;
  int version = 100;
  const Limits* limits = nullptr;
  Stages linkedStages{};  // all those of its program; known once it is linked
  ExtensionState extensions;
  StageLayout layout;
  BuiltinVariables mentionedBuiltins;  // by the author's text
  Span invariantAll;                   // of `#pragma STDGL invariant(all)`; unknown if there is none
  bool emulatePrecision = true;        // the state of `#pragma webgl_debug_shader_precision`

  bool isWebGl() const { return spec != Spec::Gles; }
  // Whether it is the last stage before rasterisation.
  bool feedsRasterizer() const {
    if (stage == Stage::Vertex) return !linkedStages.hasAny({Stage::TessEvaluation, Stage::Geometry});
    return stage == Stage::Geometry || (stage == Stage::TessEvaluation && !linkedStages.has(Stage::Geometry));
  }
  bool enabled(Extension extension) const { return extensions.enabled.has(extension); }
  bool has(const Availability& feature) const {
    return feature.stages.has(stage) && (feature.inCore(version) || feature.byExtension(version, extensions.enabled));
  }
};

std::uint32_t vertexCountOf(Primitive input);  // of a geometry shader's input; 0 if unspecified

// The words inside layout(). Each is empty for Unspecified.
std::string_view nameOf(Primitive primitive);
std::string_view nameOf(TessSpacing spacing);
std::string_view nameOf(TessOrder order);
std::string_view nameOf(BlendEquation equation);

}  // namespace refract

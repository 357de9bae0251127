#include "core/devices/geometry.h"

#include <algorithm>
#include <cstddef>

#include "core/render/usual_names.h"

namespace refract {
namespace {

using Indices = std::vector<std::uint32_t>;

// Two triangles that form a cell, as in a strip, become its four corners row by row. A lone one repeats its last.
Indices cornersOfCells(const Indices& triangles) {
  Indices corners;
  for (std::size_t i = 0; i + 3 <= triangles.size(); i += 3) {
    const std::uint32_t* t = &triangles[i];
    const bool cell = i + 6 <= triangles.size() && t[3] == t[2] && t[4] == t[1];
    corners.insert(corners.end(), {t[0], t[1], t[2], cell ? t[5] : t[2]});
    if (cell) i += 3;
  }
  return corners;
}

// Which of a triangle's corners stand in which order for each of its primitives.
Indices patternOf(Assembly assembly) {
  if (assembly.primitive == Primitive::LinesAdjacency) return {2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1};
  if (assembly.primitive == Primitive::TrianglesAdjacency) return {0, 2, 1, 0, 2, 1};
  if (assembly.vertices == 2) return {0, 1, 1, 2, 2, 0};
  Indices pattern(assembly.vertices);
  for (std::uint32_t i = 0; i < assembly.vertices; ++i) pattern[i] = i % 3;
  return pattern;
}

std::optional<std::uint32_t> offsetOf(UsualAttribute meaning) {
  switch (meaning) {
    case UsualAttribute::Position: return offsetof(Vertex, position);
    case UsualAttribute::Normal: return offsetof(Vertex, normal);
    case UsualAttribute::Tangent: return offsetof(Vertex, tangent);
    case UsualAttribute::TexCoord: return offsetof(Vertex, texCoord);
    case UsualAttribute::Color: return offsetof(Vertex, color);
    case UsualAttribute::None: break;
  }
  return std::nullopt;
}

}  // namespace

Assembly assemblyOf(const DriverProgram& program, const Mesh& mesh) {
  if (const ReflectedStage* control = program.find(Stage::TessControl))
    return {Primitive::Unspecified, static_cast<std::uint32_t>(control->layout.patchVertices)};
  if (const ReflectedStage* geometry = program.find(Stage::Geometry))
    return {geometry->layout.inputPrimitive, vertexCountOf(geometry->layout.inputPrimitive)};
  return mesh.topology == Topology::Points ? Assembly{Primitive::Points, 1} : Assembly{};
}

Indices indicesOf(const Mesh& mesh, Assembly assembly) {
  if (mesh.topology == Topology::Points) return mesh.indices;
  if (assembly.isPatches() && assembly.vertices == 4) return cornersOfCells(mesh.indices);
  Indices indices;
  if (assembly.vertices == 1) {
    indices = mesh.indices;
    std::ranges::sort(indices);
    indices.erase(std::ranges::unique(indices).begin(), indices.end());
    return indices;
  }
  const Indices pattern = patternOf(assembly);
  for (std::size_t first = 0; first + 3 <= mesh.indices.size(); first += 3)
    for (const std::uint32_t corner : pattern) indices.push_back(mesh.indices[first + corner]);
  return indices;
}

std::vector<AttributeFeed> attributeFeedsOf(const DriverProgram& program) {
  std::vector<AttributeFeed> feeds;
  for (const ReflectedVarying& input : program.find(Stage::Vertex)->inputs) {
    if (input.usedBy.empty()) continue;
    for (std::uint32_t column = 0; column < input.type->columns; ++column)
      feeds.push_back(
          {&input, column, offsetOf(usualAttribute(input.name, input.type)), input.type->isMatrix() ? column : 3});
  }
  const auto position = offsetOf(UsualAttribute::Position);
  if (std::ranges::find(feeds, position, &AttributeFeed::offset) == feeds.end()) {
    const auto free = std::ranges::find_if(feeds, [](const AttributeFeed& feed) {
      return !feed.offset && feed.input->type->isVector() && feed.input->type->scalar == Scalar::Float;
    });
    if (free != feeds.end()) free->offset = position;
  }
  return feeds;
}

}  // namespace refract

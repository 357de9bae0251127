#include <cmath>
#include <numbers>

#include "core/scene/mesh.h"

namespace refract {
namespace {

using Vec3 = std::array<float, 3>;

Vertex vertexAt(Vec3 position, Vec3 normal, Vec3 tangent, float u, float v) {
  return {.position = {position[0], position[1], position[2], 1},
          .normal = {normal[0], normal[1], normal[2], 0},
          .tangent = {tangent[0], tangent[1], tangent[2], 1},
          .texCoord = {u, v, 0, 1},
          .color = {u, v, 1 - u * v, 1}};
}

// A sheet of cells, each made of the two triangles that a strip would give. `at(u, v)` gives its vertices.
template <class At>
void addSheet(Mesh& mesh, std::uint32_t columns, std::uint32_t rows, const At& at) {
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  for (std::uint32_t row = 0; row <= rows; ++row)
    for (std::uint32_t column = 0; column <= columns; ++column)
      mesh.vertices.push_back(at(static_cast<float>(column) / columns, static_cast<float>(row) / rows));
  for (std::uint32_t row = 0; row < rows; ++row) {
    for (std::uint32_t column = 0; column < columns; ++column) {
      const std::uint32_t below = first + row * (columns + 1) + column;
      const std::uint32_t above = below + columns + 1;
      mesh.indices.insert(mesh.indices.end(), {below, below + 1, above, above, below + 1, above + 1});
    }
  }
}

Mesh makeQuad() {
  Mesh mesh;
  addSheet(mesh, 1, 1,
           [](float u, float v) { return vertexAt({2 * u - 1, 2 * v - 1, 0}, {0, 0, 1}, {1, 0, 0}, u, v); });
  return mesh;
}

Mesh makeCube() {
  struct Face {
    Vec3 out, right, up;
  };
  constexpr std::array<Face, 6> kFaces{{{{0, 0, 1}, {1, 0, 0}, {0, 1, 0}},
                                        {{0, 0, -1}, {-1, 0, 0}, {0, 1, 0}},
                                        {{1, 0, 0}, {0, 0, -1}, {0, 1, 0}},
                                        {{-1, 0, 0}, {0, 0, 1}, {0, 1, 0}},
                                        {{0, 1, 0}, {1, 0, 0}, {0, 0, -1}},
                                        {{0, -1, 0}, {1, 0, 0}, {0, 0, 1}}}};
  Mesh mesh;
  mesh.isBody = true;
  for (const Face& face : kFaces) {
    addSheet(mesh, 1, 1, [&](float u, float v) {
      Vec3 position;
      for (std::size_t i = 0; i < 3; ++i)
        position[i] = face.out[i] / 2 + face.right[i] * (u - 0.5F) + face.up[i] * (v - 0.5F);
      return vertexAt(position, face.out, face.right, u, v);
    });
  }
  return mesh;
}

Mesh makeSphere() {
  Mesh mesh;
  mesh.isBody = true;
  addSheet(mesh, 48, 24, [](float u, float v) {
    const float longitude = (2 * u - 1) * std::numbers::pi_v<float>;
    const float latitude = (v - 0.5F) * std::numbers::pi_v<float>;
    const Vec3 out{std::sin(longitude) * std::cos(latitude), std::sin(latitude),
                   std::cos(longitude) * std::cos(latitude)};
    return vertexAt({out[0] * kBodyRadius, out[1] * kBodyRadius, out[2] * kBodyRadius}, out,
                    {std::cos(longitude), 0, -std::sin(longitude)}, u, v);
  });
  return mesh;
}

// The centres of an 8x8 grid over the window.
Mesh makePoints() {
  constexpr std::uint32_t kSide = 8;
  Mesh mesh;
  mesh.topology = Topology::Points;
  for (std::uint32_t row = 0; row < kSide; ++row) {
    for (std::uint32_t column = 0; column < kSide; ++column) {
      const float u = (column + 0.5F) / kSide;
      const float v = (row + 0.5F) / kSide;
      mesh.indices.push_back(row * kSide + column);
      mesh.vertices.push_back(vertexAt({2 * u - 1, 2 * v - 1, 0}, {0, 0, 1}, {1, 0, 0}, u, v));
    }
  }
  return mesh;
}

template <Mesh (*Make)()>
std::shared_ptr<const Mesh> madeOnce() {
  static const auto kMesh = std::make_shared<const Mesh>(Make());
  return kMesh;
}

}  // namespace

std::shared_ptr<const Mesh> builtinMesh(std::string_view name) {
  if (name == "quad") return madeOnce<makeQuad>();
  if (name == "cube") return madeOnce<makeCube>();
  if (name == "sphere") return madeOnce<makeSphere>();
  if (name == "points") return madeOnce<makePoints>();
  return nullptr;
}

}  // namespace refract

#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace refract {

enum class Topology : std::uint8_t { Triangles, Points };

struct Vertex {
  std::array<float, 4> position{0, 0, 0, 1};
  std::array<float, 4> normal{0, 0, 1, 0};
  std::array<float, 4> tangent{1, 0, 0, 1};
  std::array<float, 4> texCoord{0, 0, 0, 1};  // (0, 0) is a picture's bottom left corner
  std::array<float, 4> color{1, 1, 1, 1};
};

struct Mesh {
  Topology topology = Topology::Triangles;
  // A body is seen by a camera, turns with time and is drawn with a depth test. Other meshes lie in clip space.
  bool isBody = false;
  std::vector<Vertex> vertices;
  std::vector<std::uint32_t> indices;  // one for a point; three for a triangle, whose front runs counter-clockwise
};

inline constexpr float kBodyRadius = 0.87F;  // of the ball around the origin that the camera keeps in view
inline constexpr std::array<std::string_view, 4> kMeshNames{"quad", "cube", "sphere", "points"};

// Null unless the name is one of kMeshNames.
std::shared_ptr<const Mesh> builtinMesh(std::string_view name);
// A Wavefront OBJ file, centred and scaled to fit the view. Null on failure, with the cause in `problem`.
std::shared_ptr<const Mesh> loadMesh(const std::string& path, std::string& problem);

}  // namespace refract

#include <tiny_obj_loader.h>

#include <algorithm>
#include <fstream>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>
#include <span>

#include "core/scene/mesh.h"

namespace refract {
namespace {

glm::vec3 positionOf(const Vertex& vertex) { return {vertex.position[0], vertex.position[1], vertex.position[2]}; }

// Copies entry `index` of a flat list over the start of `into`; false if there is no such entry.
bool copyEntry(const std::vector<float>& list, int index, std::size_t width, std::array<float, 4>& into) {
  if (index < 0 || (static_cast<std::size_t>(index) + 1) * width > list.size()) return false;
  std::copy_n(&list[index * width], width, into.begin());
  return true;
}

bool addTriangle(Mesh& mesh, const tinyobj::attrib_t& lists, std::span<const tinyobj::index_t> corners) {
  std::array<Vertex, 3> vertices;
  for (std::size_t i = 0; i < 3; ++i)
    if (!copyEntry(lists.vertices, corners[i].vertex_index, 3, vertices[i].position)) return false;
  const glm::vec3 origin = positionOf(vertices[0]);
  const glm::vec3 across = glm::cross(positionOf(vertices[1]) - origin, positionOf(vertices[2]) - origin);
  const glm::vec3 flat = glm::length(across) > 0 ? glm::normalize(across) : glm::vec3(0, 0, 1);
  for (std::size_t i = 0; i < 3; ++i) {
    if (!copyEntry(lists.normals, corners[i].normal_index, 3, vertices[i].normal))
      vertices[i].normal = {flat.x, flat.y, flat.z, 0};
    copyEntry(lists.texcoords, corners[i].texcoord_index, 2, vertices[i].texCoord);
    copyEntry(lists.colors, corners[i].vertex_index, 3, vertices[i].color);
    mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
    mesh.vertices.push_back(vertices[i]);
  }
  return true;
}

void fitToView(std::vector<Vertex>& vertices) {
  glm::vec3 low = positionOf(vertices.front());
  glm::vec3 high = low;
  for (const Vertex& vertex : vertices) {
    low = glm::min(low, positionOf(vertex));
    high = glm::max(high, positionOf(vertex));
  }
  const glm::vec3 centre = (low + high) / 2.0F;
  float radius = 0;
  for (const Vertex& vertex : vertices) radius = std::max(radius, glm::distance(positionOf(vertex), centre));
  for (Vertex& vertex : vertices) {
    const glm::vec3 fitted = (positionOf(vertex) - centre) * (radius > 0 ? kBodyRadius / radius : 1);
    vertex.position = {fitted.x, fitted.y, fitted.z, 1};
  }
}

}  // namespace

std::shared_ptr<const Mesh> loadMesh(const std::string& path, std::string& problem) {
  const auto fail = [&](const std::string& cause) {
    problem = cause.substr(0, cause.find('\n'));
    return nullptr;
  };
  std::ifstream file(path, std::ios::binary);
  if (!file) return fail("the file cannot be opened");
  std::string text;
  std::getline(file, text, '\0');
  if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);

  tinyobj::ObjReader reader;
  if (!reader.ParseFromString(text, "")) return fail(reader.Error());
  auto mesh = std::make_shared<Mesh>();
  mesh->isBody = true;
  for (const tinyobj::shape_t& shape : reader.GetShapes())
    for (std::size_t first = 0; first + 3 <= shape.mesh.indices.size(); first += 3)
      if (!addTriangle(*mesh, reader.GetAttrib(), std::span(shape.mesh.indices).subspan(first, 3)))
        return fail("a face names a vertex that does not exist");
  if (mesh->vertices.empty()) return fail("it is not a Wavefront OBJ file with faces");
  fitToView(mesh->vertices);
  return mesh;
}

}  // namespace refract

#pragma once

#include <optional>
#include <vector>

#include "core/render/driver_program.h"
#include "core/scene/mesh.h"

namespace refract {

// The primitives into which a program wants the mesh's vertices grouped.
struct Assembly {
  Primitive primitive = Primitive::Triangles;  // Unspecified for patches
  std::uint32_t vertices = 3;

  bool isPatches() const { return primitive == Primitive::Unspecified; }
  bool operator==(const Assembly&) const = default;
};

Assembly assemblyOf(const DriverProgram& program, const Mesh& mesh);
std::vector<std::uint32_t> indicesOf(const Mesh& mesh, Assembly assembly);

struct GeometryKey {
  std::shared_ptr<const Mesh> mesh;
  Assembly assembly;

  bool operator==(const GeometryKey&) const = default;
};

// One location of a vertex shader's input.
struct AttributeFeed {
  const ReflectedVarying* input = nullptr;
  std::uint32_t column = 0;
  std::optional<std::uint32_t> offset;  // in a Vertex; otherwise it reads this column of the identity matrix:
  std::uint32_t identityColumn = 3;
};

// Each input takes what its name asks for. If none asks for the position, the first float vector that asks for nothing
// gets it.
std::vector<AttributeFeed> attributeFeedsOf(const DriverProgram& program);

}  // namespace refract

#include "core/ast/resources.h"
#include "core/front/validate/checks.h"

namespace refract::front {
namespace {

// The explicit locations of a stage's inputs, or of its outputs.
class LocationTable {
public:
  LocationTable(int size, Diagnostics& diagnostics)
      : size_(static_cast<std::uint64_t>(size)), diagnostics_(diagnostics) {}

  void claim(const Variable& variable, Stage stage) {
    const Type* type =
        isPerVertex(variable, stage) && variable.type->isArray() ? variable.type->element : variable.type;
    std::int64_t next = variable.qualifiers.location;
    if (!variable.isBlock() || type->isArray()) {
      if (next != kUnassigned)
        claim({variable.name, variable.span, static_cast<std::uint64_t>(next), locationCountOf(type)});
      return;
    }
    for (const Field& field : type->structure->fields) {
      if (field.qualifiers.location != kUnassigned) next = field.qualifiers.location;
      if (next == kUnassigned) continue;
      claim({field.name, field.span, static_cast<std::uint64_t>(next), locationCountOf(field.type)});
      next += locationCountOf(field.type);
    }
  }

private:
  struct Range {
    std::string_view name;
    Span span;
    std::uint64_t first;
    std::uint64_t count;
  };

  void claim(const Range& range) {
    if (range.first + range.count > size_) {
      diagnostics_.error(range.span, "'{}' reaches location {}, but the device has only 0 to {}", range.name,
                         range.first + range.count - 1, size_ - 1);
      return;
    }
    for (const Range& other : taken_) {
      if (other.first >= range.first + range.count || range.first >= other.first + other.count) continue;
      diagnostics_
          .error(range.span, "'{}' needs location {}, which '{}' has", range.name, std::max(range.first, other.first),
                 other.name)
          .note(other.span, "it is declared here");
      return;
    }
    taken_.push_back(range);
  }

  std::uint64_t size_;
  Diagnostics& diagnostics_;
  std::vector<Range> taken_;
};

}  // namespace

void validateLocations(const ParsedShader& shader, Diagnostics& diagnostics) {
  const ShaderInfo& info = *shader.program->info;
  LocationTable inputs(info.stage == Stage::Vertex ? info.limits->maxVertexAttribs : info.limits->maxVaryingVectors,
                       diagnostics);
  LocationTable outputs(info.limits->maxVaryingVectors, diagnostics);
  for (const Variable* variable : shader.interface) {
    if (variable->storage == Storage::Input) inputs.claim(*variable, info.stage);
    if (variable->storage == Storage::Output && info.stage != Stage::Fragment) outputs.claim(*variable, info.stage);
  }
}

}  // namespace refract::front

#include <algorithm>
#include <cctype>
#include <limits>
#include <map>
#include <ranges>
#include <tuple>
#include <unordered_map>

#include "core/ast/resources.h"
#include "core/front/link/mismatch.h"
#include "core/front/link/ranges.h"
#include "core/front/packing.h"

namespace refract::front {
namespace {

// An output and the input that it feeds. Either may be missing.
struct Connection {
  Declared output;
  Declared input;

  Declared either() const { return output.variable ? output : input; }
  bool used() const { return input.variable && input.variable->mentioned; }
  std::int64_t locationCount() const { return locationCountOf(typePerVertex(either())); }
  void place(std::int64_t location, std::int32_t component = kUnassigned) const {
    for (Variable* variable : {output.variable, input.variable}) {
      if (!variable) continue;
      variable->slot.location =
          static_cast<std::int32_t>(std::min<std::int64_t>(location, std::numeric_limits<std::int32_t>::max()));
      variable->slot.offset = component;
    }
  }
  std::int64_t endLocation() const {
    const Variable& variable = *either().variable;
    const bool shares = variable.slot.offset != kUnassigned;
    return variable.slot.location +
           (shares ? (variable.slot.offset + std::int64_t{variable.type->components} + 3) / 4 : locationCount());
  }
};
using Connections = std::vector<Connection>;

std::int64_t locationsOf(const Connections& connections, bool onlyUsed) {
  std::int64_t total = 0;
  for (const Connection& connection : connections)
    if (connection.used() || !onlyUsed) total += connection.locationCount();
  return total;
}

// A block may have its locations on its members.
std::int32_t authorsLocationOf(const Variable& variable) {
  if (variable.qualifiers.location != kUnassigned || !variable.isBlock()) return variable.qualifiers.location;
  return variable.type->innermost()->structure->fields.front().qualifiers.location;
}

Connections outputsOf(const ParsedShader& shader) {
  Connections connections;
  for (Variable* variable : shader.interface)
    if (variable->storage == Storage::Output || variable->storage == Storage::Fetched)
      connections.push_back({{variable, infoOf(shader).stage}, {}});
  return connections;
}

Connections inputsOf(const ParsedShader& shader) {
  Connections connections;
  for (Variable* variable : shader.interface)
    if (variable->storage == Storage::Input) connections.push_back({{}, {variable, infoOf(shader).stage}});
  return connections;
}

void reportUnfed(Declared input, const ParsedShader& producer, const Linkage& linkage) {
  if (linkage.diagnostics.full()) return;
  const Symbol& symbol = linkSymbolOf(*input.variable);
  const std::int32_t location = authorsLocationOf(*input.variable);
  Diagnostic& error =
      linkage.refuse(symbol.span, "the {} shader reads '{}', but the {} shader has no output {}", nameOf(input.stage),
                     symbol.name, nameOf(infoOf(producer).stage),
                     location == kUnassigned ? "of that name" : fmt::format("at location {}", location));
  for (const Connection& connection : outputsOf(producer)) {
    const Symbol& output = linkSymbolOf(*connection.output.variable);
    const auto sameLetter = [](char a, char b) { return std::tolower(a) == std::tolower(b); };
    const auto letters = std::views::filter([](char c) { return c != '_'; });
    if (std::ranges::equal(output.name | letters, symbol.name | letters, sameLetter))
      error.note(output.span, fmt::format("it has '{}', which is spelt differently", output.name));
  }
}

// By location if the input has one, and otherwise by name.
Connections connect(const ParsedShader& producer, const ParsedShader& consumer, const Linkage& linkage) {
  Connections connections = outputsOf(producer);
  std::unordered_map<std::string_view, std::size_t> byName;
  std::unordered_map<std::int32_t, std::size_t> byLocation;
  for (std::size_t i = 0; i < connections.size(); ++i) {
    const Variable& output = *connections[i].output.variable;
    byName.emplace(linkSymbolOf(output).name, i);
    if (authorsLocationOf(output) != kUnassigned) byLocation.emplace(authorsLocationOf(output), i);
  }

  for (const Connection& unfed : inputsOf(consumer)) {
    const Variable& input = *unfed.input.variable;
    const auto located = byLocation.find(authorsLocationOf(input));
    const auto named = byName.find(linkSymbolOf(input).name);
    if (located == byLocation.end() && named == byName.end()) {
      if (input.mentioned) reportUnfed(unfed.input, producer, linkage);
      connections.push_back(unfed);
      continue;
    }
    Connection& connection = connections[located == byLocation.end() ? named->second : located->second];
    connection.input = unfed.input;
    checkVaryingsAgree(connection.output, connection.input, linkage);
  }
  return connections;
}

void claimAuthorsLocations(const Connection& connection, Ranges& locations) {
  const Variable& variable = *connection.either().variable;
  const Type* type = typePerVertex(connection.either());
  std::int64_t next = authorsLocationOf(variable);
  connection.place(next);
  if (!variable.isBlock() || type->isArray()) {
    locations.claim(next, connection.locationCount(), variable);
    return;
  }
  for (const Field& field : type->structure->fields) {
    if (field.qualifiers.location != kUnassigned) next = field.qualifiers.location;
    locations.claim(next, locationCountOf(field.type), variable);
    next += locationCountOf(field.type);
  }
}

// The author's locations hold. The rest follow in order of declaration, so that stages which are translated apart
// still meet; but if they do not all fit under the limit, those that are read come first.
void assignLocations(const Connections& connections, std::int64_t limit) {
  Ranges locations;
  const std::int64_t total = locationsOf(connections, false);
  for (const Connection& connection : connections)
    if (authorsLocationOf(*connection.either().variable) != kUnassigned) claimAuthorsLocations(connection, locations);
  for (const bool late : {false, true})
    for (const Connection& connection : connections)
      if (authorsLocationOf(*connection.either().variable) == kUnassigned &&
          late == (total > limit && !connection.used()))
        connection.place(locations.takeFree(connection.locationCount()));
}

// For more varyings than there are locations: those that nobody reads get none, and if that is not enough, those that
// are interpolated alike follow one another component by component. pack-varyings moves their values.
void packLocations(const Connections& connections, const Program& fragment, std::int64_t limit) {
  // The interpolateAt functions need the input itself.
  const bool mayShare = locationsOf(connections, true) >= limit &&
                        !(fragment.holds(Trait::Derivative) && fragment.info->has(feature::kSampleInterpolation));
  Ranges locations;
  for (const Connection& connection : connections)
    if (authorsLocationOf(*connection.either().variable) != kUnassigned) claimAuthorsLocations(connection, locations);

  std::map<std::tuple<Scalar, Interpolation, bool, bool>, std::vector<const Connection*>> alike;
  for (const Connection& connection : connections) {
    const Variable& variable = *(connection.input.variable ? connection.input : connection.output).variable;
    if (authorsLocationOf(*connection.either().variable) != kUnassigned || (!connection.used() && !variable.isBlock()))
      continue;
    const Qualifiers& how = variable.qualifiers;
    if (mayShare && variable.type->innermost()->isBasic())
      alike[{variable.type->scalar, std::max(how.interpolation, Interpolation::Smooth), how.flags.has(Flag::Centroid),
             how.flags.has(Flag::Sample)}]
          .push_back(&connection);
    else
      connection.place(locations.takeFree(connection.locationCount()));
  }
  for (const auto& group : std::views::values(alike)) {
    std::int64_t components = 0;
    for (const Connection* connection : group) components += connection->input.variable->type->components;
    std::int64_t next = locations.takeFree((components + 3) / 4) * 4;
    for (const Connection* connection : group) {
      connection->place(next / 4, static_cast<std::int32_t>(next % 4));
      next += connection->input.variable->type->components;
    }
  }
}

void checkAttributeLimit(const Connections& attributes, const Linkage& linkage) {
  const int limit = linkage.info().limits->maxVertexAttribs;
  std::int64_t count = 0;
  for (const Connection& attribute : attributes) {
    // Version 1.00 lets unused attributes go.
    if (!attribute.used() && linkage.info().version == 100) continue;
    const Variable& variable = *attribute.input.variable;
    count += attribute.locationCount();
    if (count <= limit) continue;
    linkage.refuse(variable.span, "'{}' does not fit in the device's {} attribute locations", variable.name, limit);
    return;
  }
}

void checkVaryingLimit(const Connections& connections, const ShaderInfo& consumer, const Linkage& linkage) {
  const int limit = consumer.limits->maxVaryingVectors;
  std::vector<const Type*> types;
  Span last;
  std::int64_t locations = 0;
  for (const Connection& connection : connections) {
    if (!connection.used() || connection.input.variable->qualifiers.flags.has(Flag::Patch)) continue;
    types.push_back(typePerVertex(connection.input));
    locations = std::max(locations, connection.endLocation());
    last = linkSymbolOf(*connection.input.variable).span;
  }
  if (consumer.version == 100 && consumer.isWebGl()) {
    if (consumer.mentionedBuiltins.has(BuiltinVariable::FragCoord)) types.push_back(kVec4);
    if (consumer.mentionedBuiltins.has(BuiltinVariable::PointCoord)) types.push_back(kVec2);
    if (consumer.mentionedBuiltins.has(BuiltinVariable::FrontFacing)) types.push_back(kBool);
  }
  if (!packsInto(types, limit))
    linkage.refuse(last, "the inputs of the {} shader do not fit in the device's {} varying vectors",
                   nameOf(consumer.stage), limit);
  else if (locations > limit)
    linkage.diagnostics.warning(last,
                                "these inputs fit in the device's {} varying vectors only if packed; the HLSL and "
                                "SPIR-V outputs pack only plain varyings from a linked vertex shader, and need {}",
                                limit, locations);
}

}  // namespace

void linkVaryings(const Linkage& linkage) {
  const Limits& limits = *linkage.info().limits;
  const ParsedShader* producer = nullptr;
  for (const ParsedShader* consumer : linkage.shaders) {
    Connections connections = producer ? connect(*producer, *consumer, linkage) : inputsOf(*consumer);
    const bool attributes = infoOf(*consumer).stage == Stage::Vertex;
    const bool rasterised =
        producer && infoOf(*producer).stage == Stage::Vertex && infoOf(*consumer).stage == Stage::Fragment;
    // Direct3D counts the position among the locations, so filling them exactly is already too much.
    if (rasterised && locationsOf(connections, false) >= limits.maxVaryingVectors)
      packLocations(connections, *consumer->program, limits.maxVaryingVectors);
    else
      assignLocations(connections, attributes ? limits.maxVertexAttribs : limits.maxVaryingVectors);
    if (attributes)
      checkAttributeLimit(connections, linkage);
    else
      checkVaryingLimit(connections, infoOf(*consumer), linkage);
    if (producer && infoOf(*consumer).stage == Stage::Fragment) linkBuiltinVaryings(*producer, *consumer, linkage);
    producer = consumer;
  }
  assignLocations(outputsOf(*linkage.shaders.back()), limits.maxVaryingVectors);
}

}  // namespace refract::front

#include <nlohmann/json.hpp>

#include "core/ast/resources.h"
#include "core/translate/hlsl3_registers.h"
#include "core/translate/reflection.h"

namespace refract {
namespace {

using Json = nlohmann::ordered_json;

template <class Range, class Convert>
Json listOf(const Range& items, const Convert& convert) {
  Json list = Json::array();
  for (const auto& item : items) list.push_back(convert(item));
  return list;
}

template <class Set>
Json namesOf(Set members) {
  return listOf(members, [](auto member) { return nameOf(member); });
}

void addWord(Json& json, const char* key, std::string_view word) {
  if (!word.empty()) json[key] = word;
}

void addNumber(Json& json, const char* key, std::int32_t number) {
  if (number != kUnassigned) json[key] = number;
}

Json itemJson(const ReflectedItem& item) {
  Json json{{"name", item.name}, {"type", item.type->name}};
  addWord(json, "precision", nameOf(item.precision));
  if (item.isArray) json["arraySize"] = item.count;
  json["usedBy"] = namesOf(item.usedBy);
  return json;
}

void addPlacement(Json& json, const Placement& placement) {
  json["offset"] = placement.offset;
  if (placement.arrayStride != 0) json["arrayStride"] = placement.arrayStride;
  if (placement.matrixStride == 0) return;
  json["matrixStride"] = placement.matrixStride;
  json["rowMajor"] = placement.rowMajor;
}

void addAuthorsQualifiers(Json& json, const Qualifiers& qualifiers) {
  addNumber(json, "binding", qualifiers.binding);
  addNumber(json, "offset", qualifiers.offset);
  addWord(json, "format", nameOf(qualifiers.format));
  if (!qualifiers.flags.empty()) json["qualifiers"] = namesOf(qualifiers.flags);
}

void addBinding(Json& json, ResourceClass resourceClass, std::int32_t binding, std::uint32_t firstElement = 0) {
  constexpr std::string_view kRegisterLetters = "btu";
  const auto set = static_cast<std::size_t>(resourceClass);
  json["vulkan"] = {{"set", set}, {"binding", binding}};
  if (firstElement != 0) json["vulkan"]["firstElement"] = firstElement;
  json["hlsl"] = {{"register", fmt::format("{}{}", kRegisterLetters[set], std::int64_t{binding} + firstElement)}};
}

Json varyingJson(const ReflectedVarying& varying) {
  Json json = itemJson(varying);
  json["location"] = varying.location;
  if (varying.index != 0) json["index"] = varying.index;
  if (varying.interpolation != Interpolation::Smooth) json["interpolation"] = nameOf(varying.interpolation);
  if (!varying.flags.empty()) json["qualifiers"] = namesOf(varying.flags);
  return json;
}

Json layoutJson(const StageLayout& layout) {
  Json json = Json::object();
  if (layout.localSize[0] != kUnassigned) json["localSize"] = layout.localSize;
  addNumber(json, "invocations", layout.invocations);
  addNumber(json, "maxVertices", layout.maxVertices);
  addNumber(json, "patchVertices", layout.patchVertices);
  addNumber(json, "views", layout.viewCount);
  addWord(json, "inputPrimitive", nameOf(layout.inputPrimitive));
  addWord(json, "outputPrimitive", nameOf(layout.outputPrimitive));
  addWord(json, "spacing", nameOf(layout.spacing));
  addWord(json, "order", nameOf(layout.order));
  if (layout.pointMode) json["pointMode"] = true;
  if (layout.earlyFragmentTests) json["earlyFragmentTests"] = true;
  if (!layout.blendEquations.empty()) json["blendEquations"] = namesOf(layout.blendEquations);
  return json;
}

Json stageJson(const ReflectedStage& stage) {
  const auto builtinName = [&](BuiltinVariable builtin) {
    std::string_view name;
    for (const BuiltinVariableInfo& row : allBuiltinVariables())
      if (row.builtin == builtin && (name.empty() || row.availability.inCore(stage.version))) name = row.name;
    return name;
  };
  return {{"stage", nameOf(stage.stage)},
          {"version", stage.version},
          {"layout", layoutJson(stage.layout)},
          {"builtins", listOf(stage.builtins - BuiltinVariable::Constant, builtinName)},
          {"inputs", listOf(stage.inputs, varyingJson)},
          {"outputs", listOf(stage.outputs, varyingJson)}};
}

Json memberJson(const ReflectedValue& value) {
  Json json = itemJson(value);
  addPlacement(json, value.placement);
  if (value.topLevelStride == 0) return json;
  json["topLevelArraySize"] = value.topLevelCount;
  json["topLevelArrayStride"] = value.topLevelStride;
  return json;
}

Json uniformJson(const ReflectedValue& value) {
  Json json = memberJson(value);
  json["hlsl"] = {{"register", fmt::format("c{}", value.hlslPlacement.offset / sizeof(float[4]))}};
  addPlacement(json["hlsl"], value.hlslPlacement);
  return json;
}

Json opaqueJson(const ReflectedOpaque& opaque) {
  Json json = itemJson(opaque);
  addAuthorsQualifiers(json, opaque.qualifiers);
  addBinding(json, opaque.type->isSampler() ? ResourceClass::Texture : ResourceClass::Storage, opaque.binding,
             opaque.firstElement);
  return json;
}

Json blocksJson(const std::vector<ReflectedBlock>& blocks, ResourceClass resourceClass) {
  return listOf(blocks, [&](const ReflectedBlock& block) {
    Json json{{"name", block.name}};
    addWord(json, "instanceName", block.instanceName);
    if (block.isArray) json["arraySize"] = block.count;
    json["usedBy"] = namesOf(block.usedBy);
    addWord(json, "layout", nameOf(block.qualifiers.packing));
    json["size"] = block.size;
    addAuthorsQualifiers(json, block.qualifiers);
    addBinding(json, resourceClass, block.binding);
    json["members"] = listOf(block.members, memberJson);
    return json;
  });
}

}  // namespace

std::string toJson(const Reflection& reflection) {
  Json defaultBlock{{"size", reflection.uniformsSize}};
  addBinding(defaultBlock, ResourceClass::UniformBuffer, kDefaultUniformBinding);
  defaultBlock["hlsl"]["size"] = reflection.hlslUniformsSize;

  Json uniforms = listOf(reflection.uniforms, uniformJson);
  std::size_t index = 0;
  for (const Placement& placement : hlsl3PlacementsOf(reflection))
    uniforms[index++]["hlsl3"] = {{"register", fmt::format("c{}", placement.offset / sizeof(float[4]))}};

  const Json json{{"stages", listOf(reflection.stages, stageJson)},
                  {"defaultBlock", defaultBlock},
                  {"uniforms", uniforms},
                  {"samplers", listOf(reflection.samplers, opaqueJson)},
                  {"images", listOf(reflection.images, opaqueJson)},
                  {"atomicCounters", listOf(reflection.atomicCounters, opaqueJson)},
                  {"pixelLocalPlanes", listOf(reflection.pixelLocalPlanes, opaqueJson)},
                  {"uniformBlocks", blocksJson(reflection.uniformBlocks, ResourceClass::UniformBuffer)},
                  {"storageBlocks", blocksJson(reflection.storageBlocks, ResourceClass::Storage)}};
  return json.dump(2) + '\n';
}

}  // namespace refract

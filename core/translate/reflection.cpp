#include "core/translate/reflection.h"

#include <algorithm>
#include <map>
#include <tuple>

#include "core/ast/memory_layout.h"
#include "core/ast/resources.h"

namespace refract {
namespace {

constexpr std::uint64_t kRegisterSize = 16;
constexpr std::uint32_t kCounterSize = 4;

std::uint32_t narrowed(std::uint64_t bytes) { return static_cast<std::uint32_t>(std::min<std::uint64_t>(bytes, ~0U)); }

// An array of plain values is one item; any other array gives items for each element.
bool isListedByElement(const Type* type) {
  return type->isArray() && (type->element->isArray() || type->element->isStruct());
}

// Something inside a variable, on the way to its items.
struct Part {
  std::string name;
  const Type* type;
  Precision precision;
  Span declaration;

  Part element(std::uint32_t index) const {
    return {fmt::format("{}[{}]", name, index), type->element, precision, declaration};
  }
  Part member(const Field& field) const {
    return {fmt::format("{}{}{}", name, name.empty() ? "" : ".", field.name), field.type, field.precision, field.span};
  }
};

// The members of a block go by the block's name if it has an instance name, and otherwise by their own alone.
Part partOf(const Variable& variable, const Type* type) {
  const bool byBlockName = variable.isBlock() && !variable.name.empty();
  return {std::string(byBlockName ? type->innermost()->structure->name : variable.name), type, variable.precision,
          variable.span};
}

// Where a part lies under one set of rules.
struct Position {
  std::uint64_t offset;
  LayoutRules rules;

  Placement placementOf(const Type* type) const {
    const MemoryLayout layout = layoutOf(type, rules);
    return {narrowed(offset), narrowed(layout.arrayStride), narrowed(layout.matrixStride),
            rules.rowMajor && type->innermost()->isMatrix()};
  }
};

class Reflector {
public:
  Reflection run(const Translation& translation) {
    // First who uses what, so that each resource is listed once and complete.
    std::vector<Resource> resources;
    std::map<std::tuple<Storage, bool, std::string_view>, std::size_t> indices;
    for (const Stage stage : kAllStages) {
      const TranslatedShader* shader = translation.shaderFor(stage);
      if (!shader) continue;
      addStage(*shader->tree);
      shader->tree->forEachGlobal([&](const Variable& variable) {
        if (variable.isBuiltin() || (variable.storage != Storage::Uniform && variable.storage != Storage::Buffer))
          return;
        const std::string_view name = variable.isBlock() ? variable.type->innermost()->structure->name : variable.name;
        const auto [entry, added] = indices.try_emplace({variable.storage, variable.isBlock(), name}, resources.size());
        if (added) resources.push_back({&variable, variable.qualifiers, {}});
        resources[entry->second].merge(variable, stage);
      });
    }
    for (const Resource& resource : resources) addResource(resource);
    return std::move(result_);
  }

private:
  struct Resource {
    const Variable* variable;
    Qualifiers qualifiers;
    Stages usedBy;

    // One stage may give the binding or location for all.
    void merge(const Variable& declared, Stage stage) {
      if (declared.mentioned) usedBy |= stage;
      qualifiers.binding = std::max(qualifiers.binding, declared.qualifiers.binding);
      qualifiers.location = std::max(qualifiers.location, declared.qualifiers.location);
    }
  };

  template <class Item>
  Item& addItem(std::vector<Item>& items, const Part& part) {
    result_.truncated = ++itemCount_ > kMostReflectedItems;
    Item& item = items.emplace_back();
    item.name = part.name;
    item.type = part.type->innermost();
    item.precision = part.precision;
    item.isArray = part.type->isArray();
    item.count = item.isArray ? part.type->length : 1;
    item.usedBy = usedBy_;
    item.declaration = part.declaration;
    return item;
  }

  void addStage(const Program& program) {
    const ShaderInfo& info = *program.info;
    ReflectedStage stage{info.stage, info.version, info.layout, info.mentionedBuiltins, {}, {}};
    program.forEachGlobal([&](const Variable& variable) {
      if (variable.isBuiltin() || variable.slot.location == kUnassigned) return;
      usedBy_ = variable.mentioned ? Stages(info.stage) : Stages();
      const Type* type = isPerVertex(variable, info.stage) ? variable.type->element : variable.type;
      std::int64_t location = variable.slot.location;
      addVaryings(partOf(variable, type), variable.qualifiers, location,
                  variable.storage == Storage::Input ? stage.inputs : stage.outputs);
    });
    if (info.invariantAll.known())
      for (ReflectedVarying& output : stage.outputs) output.flags |= Flag::Invariant;
    result_.stages.push_back(std::move(stage));
  }

  void addVaryings(const Part& part, const Qualifiers& qualifiers, std::int64_t& location,
                   std::vector<ReflectedVarying>& items) {
    if (isListedByElement(part.type)) {
      for (std::uint32_t i = 0; i < part.type->length && !result_.truncated; ++i)
        addVaryings(part.element(i), qualifiers, location, items);
    } else if (const Struct* structure = part.type->structure) {
      for (const Field& field : structure->fields) {
        if (field.qualifiers.location != kUnassigned) location = field.qualifiers.location;
        addVaryings(part.member(field), structure->isBlock ? field.qualifiers : qualifiers, location, items);
      }
    } else {
      ReflectedVarying& item = addItem(items, part);
      item.location = static_cast<std::int32_t>(std::exchange(location, location + locationCountOf(part.type)));
      item.index = qualifiers.index == 1 ? 1 : 0;
      if (qualifiers.interpolation != Interpolation::Unspecified) item.interpolation = qualifiers.interpolation;
      item.flags = qualifiers.flags;
    }
  }

  void addResource(const Resource& resource) {
    const Variable& variable = *resource.variable;
    usedBy_ = resource.usedBy;
    if (variable.isBlock()) return addBlock(resource);

    const Part whole = partOf(variable, variable.type);
    for (const OpaqueLeaf& leaf : opaqueLeavesOf(variable)) {
      std::uint32_t element = 0;
      addOpaques(whole, leaf.fields, leaf, resource, element);
    }
    if (variable.slot.offset == kUnassigned) return;
    const Position position{static_cast<std::uint64_t>(variable.slot.offset), kDefaultUniformRules};
    const Position hlsl{static_cast<std::uint64_t>(variable.slot.hlslOffset), kHlslDefaultUniformRules};
    addValues(whole, position, hlsl, result_.uniforms);
    const auto endOf = [&](Position at) {
      return narrowed(roundUp(at.offset + layoutOf(variable.type, at.rules).size, kRegisterSize));
    };
    result_.uniformsSize = std::max(result_.uniformsSize, endOf(position));
    result_.hlslUniformsSize = std::max(result_.hlslUniformsSize, endOf(hlsl));
  }

  void addValues(const Part& part, Position at, Position hlsl, std::vector<ReflectedValue>& items) {
    if (result_.truncated || (part.type->components == 0 && part.type->holdsOpaque)) return;
    if (isListedByElement(part.type)) {
      const std::uint64_t stride = layoutOf(part.type, at.rules).arrayStride;
      const std::uint64_t hlslStride = layoutOf(part.type, hlsl.rules).arrayStride;
      for (std::uint32_t i = 0; i < part.type->length && !result_.truncated; ++i)
        addValues(part.element(i), {at.offset + i * stride, at.rules}, {hlsl.offset + i * hlslStride, hlsl.rules},
                  items);
    } else if (const Struct* structure = part.type->structure) {
      const std::vector<std::uint64_t> offsets = fieldOffsetsOf(*structure, at.rules);
      const std::vector<std::uint64_t> hlslOffsets = fieldOffsetsOf(*structure, hlsl.rules);
      for (std::size_t i = 0; i < offsets.size(); ++i)
        addValues(part.member(structure->fields[i]), {at.offset + offsets[i], at.rules},
                  {hlsl.offset + hlslOffsets[i], hlsl.rules}, items);
    } else {
      ReflectedValue& item = addItem(items, part);
      item.placement = at.placementOf(part.type);
      item.hlslPlacement = hlsl.placementOf(part.type);
    }
  }

  void addBlock(const Resource& resource) {
    const Variable& variable = *resource.variable;
    const Struct& structure = *variable.type->innermost()->structure;
    const LayoutRules rules = LayoutRules::of(variable);
    const bool isStorage = variable.storage == Storage::Buffer;
    ReflectedBlock block{.name = std::string(structure.name),
                         .instanceName = std::string(variable.name),
                         .isArray = variable.type->isArray(),
                         .count = narrowed(variable.type->flatLength()),
                         .binding = variable.slot.binding,
                         .size = narrowed(layoutOf(structure.type, rules).size),
                         .qualifiers = resource.qualifiers,
                         .usedBy = usedBy_,
                         .declaration = structure.span,
                         .members = {}};

    const Part whole = partOf(variable, structure.type);
    const std::vector<std::uint64_t> offsets = fieldOffsetsOf(structure, rules);
    for (std::size_t i = 0; i < offsets.size(); ++i) {
      const Part member = whole.member(structure.fields[i]);
      const Position at{offsets[i], rules.within(structure.fields[i])};
      const bool firstOnly = isStorage && isListedByElement(member.type);
      const std::size_t first = block.members.size();
      addValues(firstOnly ? member.element(0) : member, at, at, block.members);
      if (!firstOnly) continue;
      for (ReflectedValue& value : std::span(block.members).subspan(first)) {
        value.topLevelCount = member.type->length;
        value.topLevelStride = at.placementOf(member.type).arrayStride;
      }
    }
    (isStorage ? result_.storageBlocks : result_.uniformBlocks).push_back(std::move(block));
  }

  // Follows `path` through the structs, and every element of the arrays on the way.
  void addOpaques(const Part& part, std::span<const std::uint32_t> path, const OpaqueLeaf& leaf,
                  const Resource& resource, std::uint32_t& element) {
    if (isListedByElement(part.type)) {
      for (std::uint32_t i = 0; i < part.type->length && !result_.truncated; ++i)
        addOpaques(part.element(i), path, leaf, resource, element);
      return;
    }
    if (!path.empty())
      return addOpaques(part.member(part.type->structure->fields[path[0]]), path.subspan(1), leaf, resource, element);

    ReflectedOpaque& item = addItem(listFor(leaf.type), part);
    item.binding = resource.variable->slot.binding + static_cast<std::int32_t>(leaf.firstBinding);
    item.qualifiers = resource.qualifiers;
    if (leaf.type == kAtomicCounter) {
      item.qualifiers.offset += static_cast<std::int32_t>(element * kCounterSize);
    } else {
      item.firstElement = element;
      item.descriptorCount = leaf.count;
      if (item.qualifiers.binding != kUnassigned) item.qualifiers.binding += static_cast<std::int32_t>(element);
    }
    element += item.count;
  }

  std::vector<ReflectedOpaque>& listFor(const Type* type) {
    if (type->isSampler()) return result_.samplers;
    if (type->isImage()) return result_.images;
    return type == kAtomicCounter ? result_.atomicCounters : result_.pixelLocalPlanes;
  }

  Reflection result_;
  Stages usedBy_;  // of the variable whose items are being added
  std::size_t itemCount_ = 0;
};

}  // namespace

Reflection reflect(const Translation& translation) { return Reflector().run(translation); }

}  // namespace refract

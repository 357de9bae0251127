#include <limits>
#include <map>
#include <unordered_map>

#include "core/ast/hlsl3_layout.h"
#include "core/ast/memory_layout.h"
#include "core/ast/resources.h"
#include "core/front/link/mismatch.h"
#include "core/front/link/ranges.h"

namespace refract::front {
namespace {

constexpr std::uint64_t kLargestSlot = std::numeric_limits<std::int32_t>::max();
constexpr std::uint64_t kRegisterSize = 16;
constexpr std::int64_t kCounterSize = 4;

// Of the values that the API sets one by one: a matrix is one.
std::uint64_t uniformLocationCountOf(const Type* type) {
  std::uint64_t count = 1;
  if (type->isArray()) count = type->length * uniformLocationCountOf(type->element);
  if (type->isStruct()) {
    count = 0;
    for (const Field& field : type->structure->fields) count += uniformLocationCountOf(field.type);
  }
  return std::min(count, kLargestSlot);
}

// In Direct3D 11 a pixel shader's `u` registers share their numbers with its render targets.
std::uint64_t firstStorageBindingOf(const Linkage& linkage) {
  const ParsedShader& last = *linkage.shaders.back();
  if (infoOf(last).stage != Stage::Fragment) return 0;
  std::int64_t targets = 1;
  for (const Variable* variable : last.interface) {
    if (variable->storage != Storage::Output && variable->storage != Storage::Fetched) continue;
    const std::int64_t first = std::int64_t{variable->slot.location} + (variable->qualifiers.index == 1 ? 1 : 0);
    targets = std::max(targets, first + locationCountOf(variable->type));
  }
  return std::min(static_cast<std::uint64_t>(targets), kLargestSlot);
}

class UniformLinker {
public:
  explicit UniformLinker(const Linkage& linkage)
      : linkage_(linkage), nextBindings_{kFirstUniformBlockBinding, 0, firstStorageBindingOf(linkage)} {}

  void add(Declared uniform) {
    Variable& variable = *uniform.variable;
    const Declared* earlier = linkage_.lone() ? nullptr : findOrRemember(uniform);
    if (earlier) {
      checkUniformsAgree(*earlier, uniform, linkage_);
      variable.slot = earlier->variable->slot;
    } else {
      if (!linkage_.lone()) checkGlobalNames(uniform);
      assignSlot(variable);
      if (variable.type->innermost() == kAtomicCounter) claimCounters(variable);
    }
    if (variable.qualifiers.location != kUnassigned) claimLocations(variable);
  }

private:
  struct GlobalName {
    Declared owner;
    Span span;
  };

  // Blocks of each kind have names of their own.
  const Declared* findOrRemember(Declared uniform) {
    const Variable& variable = *uniform.variable;
    auto& blocks = variable.storage == Storage::Buffer ? storageBlocks_ : uniformBlocks_;
    const auto [entry, added] =
        (variable.isBlock() ? blocks : looseUniforms_).emplace(linkSymbolOf(variable).name, uniform);
    return added ? nullptr : &entry->second;
  }

  // The members of a block without an instance name stand beside the loose uniforms of every stage.
  void checkGlobalNames(Declared uniform) {
    const Variable& variable = *uniform.variable;
    const auto check = [&](std::string_view name, Span span) {
      const auto [entry, added] = globalNames_.emplace(name, GlobalName{uniform, span});
      if (added) return;
      const auto placeOf = [](const Variable& owner) {
        return owner.isBlock() ? fmt::format("a member of '{}'", linkSymbolOf(owner).name) : "a loose uniform";
      };
      const Declared other = entry->second.owner;
      linkage_
          .refuse(span, "'{}' is {} in the {} shader, but {} in the {} shader", name, placeOf(variable),
                  nameOf(uniform.stage), placeOf(*other.variable), nameOf(other.stage))
          .note(entry->second.span, fmt::format("the {} shader declares it here", nameOf(other.stage)));
    };
    if (!variable.isBlock()) check(variable.name, variable.span);
    if (variable.name.empty())
      for (const Field& field : variable.type->innermost()->structure->fields) check(field.name, field.span);
  }

  void assignSlot(Variable& variable) {
    const Type* type = variable.type;
    if (variable.isBlock()) {
      variable.slot.binding = takeBindings(variable, type->flatLength());
    } else if (type->innermost() == kAtomicCounter) {
      const auto [buffer, added] = counterBuffers_.try_emplace(variable.qualifiers.binding);
      if (added) buffer->second.binding = takeBindings(variable, 1);
      variable.slot.binding = buffer->second.binding;
    } else if (type->holdsOpaque) {
      variable.slot.binding = takeBindings(variable, opaqueCountOf(type));
    }
    if (variable.isBlock() || type->components == 0) return;
    variable.slot.offset =
        take(nextOffset_, roundUp(layoutOf(type, kDefaultUniformRules).size, kRegisterSize), variable);
    // HLSL 3.0 packs nothing, so its layout is the larger one.
    variable.slot.hlslOffset = take(nextHlslOffset_, hlsl3RegisterCountOf(type) * kRegisterSize, variable);
  }

  std::int32_t takeBindings(const Variable& variable, std::uint64_t count) {
    return take(nextBindings_[static_cast<std::size_t>(resourceClassOf(variable))], count, variable);
  }

  std::int32_t take(std::uint64_t& next, std::uint64_t count, const Variable& variable) {
    if (count <= kLargestSlot - next) return static_cast<std::int32_t>(std::exchange(next, next + count));
    if (!std::exchange(overflowed_, true))
      linkage_.diagnostics.error(variable.span, "with '{}', the uniforms are too large for any device", variable.name);
    return 0;
  }

  void claimCounters(const Variable& counter) {
    const auto size = static_cast<std::int64_t>(counter.type->flatLength()) * kCounterSize;
    Ranges& bytes = counterBuffers_[counter.qualifiers.binding].bytes;
    if (const Variable* other = bytes.claim(counter.qualifiers.offset, size, counter))
      linkage_.refuse(counter.span, "counter '{}' overlaps '{}' in their buffer", counter.name, other->name)
          .note(other->span, "it is declared here");
  }

  void claimLocations(const Variable& variable) {
    const std::int64_t first = variable.qualifiers.location;
    const auto count = static_cast<std::int64_t>(uniformLocationCountOf(variable.type));
    const int limit = linkage_.info().limits->maxUniformLocations;
    const Variable* other = locations_.claim(first, count, variable);
    if (other && other->name != variable.name)
      linkage_.refuse(variable.span, "the locations of uniform '{}' overlap those of '{}'", variable.name, other->name)
          .note(other->span, fmt::format("it takes {} from location {} on", uniformLocationCountOf(other->type),
                                         other->qualifiers.location));
    else if (!other && first + count > limit)
      linkage_.refuse(variable.span, "'{}' does not fit in the device's {} uniform locations", variable.name, limit);
  }

  struct CounterBuffer {
    std::int32_t binding = 0;
    Ranges bytes;
  };

  const Linkage& linkage_;
  std::unordered_map<std::string_view, Declared> looseUniforms_;
  std::unordered_map<std::string_view, Declared> uniformBlocks_;
  std::unordered_map<std::string_view, Declared> storageBlocks_;
  std::unordered_map<std::string_view, GlobalName> globalNames_;
  std::map<std::int32_t, CounterBuffer> counterBuffers_;  // by the author's binding
  Ranges locations_;
  std::array<std::uint64_t, 3> nextBindings_;  // by ResourceClass
  std::uint64_t nextOffset_ = 0;
  std::uint64_t nextHlslOffset_ = 0;
  bool overflowed_ = false;
};

}  // namespace

std::uint64_t opaqueCountOf(const Type* type) {
  if (!type->holdsOpaque) return 0;
  std::uint64_t count = type->isOpaque() ? 1 : 0;
  if (type->isArray()) count = type->length * opaqueCountOf(type->element);
  if (type->isStruct())
    for (const Field& field : type->structure->fields) count += opaqueCountOf(field.type);
  return std::min(count, kLargestSlot + 1);
}

void linkUniforms(const Linkage& linkage) {
  UniformLinker linker(linkage);
  for (const ParsedShader* shader : linkage.shaders)
    for (Variable* variable : shader->interface)
      if (variable->storage == Storage::Uniform || variable->storage == Storage::Buffer)
        linker.add({variable, infoOf(*shader).stage});
}

}  // namespace refract::front

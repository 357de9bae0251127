#include "core/emit/hlsl/context.h"

#include <cctype>

#include "core/emit/hlsl/reserved_words.h"

namespace refract::hlsl {
namespace {

constexpr auto kIsReserved = [](std::string_view name) { return isReserved(name); };

}  // namespace

Context::Context(const Program& source, Target target)
    : program(source),
      stage(source.info->stage),
      isModel3(target == Target::Hlsl3),
      names(source, {.globalStructs = true}, kIsReserved),
      used_(source.symbolCount) {}

std::string_view Context::typeName(const Type* type) const {
  type = type->innermost();
  if (type->isStruct()) return names.nameOf(*type->structure);
  return type->isVoid() ? "void" : basicName(type);
}

std::string Context::declaration(const Type* type, std::string_view name) const {
  return fmt::format("{} {}{}", typeName(type), name, arraySuffix(type));
}

std::string_view Context::ownName(std::string_view wish) {
  const auto [entry, isNew] = ownNames_.try_emplace(std::string(wish));
  if (isNew) entry->second = names.fresh(wish);
  return entry->second;
}

std::string_view Context::blockName(const Variable& block, std::uint32_t element) {
  const std::string_view name = block.name.empty() ? typeName(block.type) : names.nameOf(block);
  return block.type->isArray() ? ownName(fmt::format("{}_{}", name, element)) : name;
}

std::string_view Context::helper(std::string_view wish, std::string_view overload, Definition define) {
  return defineOnce(std::string(wish).append(1, '/').append(overload), [&] { return ownName(wish); }, define);
}

std::string_view Context::distinctHelper(std::string_view wish, std::string key, Definition define) {
  return defineOnce(std::move(key.append(1, ':').append(wish)), [&] { return names.fresh(wish); }, define);
}

std::string_view Context::defineOnce(std::string key, FunctionRef<std::string_view()> chooseName, Definition define) {
  if (const auto known = helpers_.find(key); known != helpers_.end()) return known->second;
  const std::string_view name = chooseName();
  // Defining it may define others, which so come first.
  const std::string text = define(name);
  helperText_.append(text).append("\n\n");
  helpers_.emplace(std::move(key), name);
  return name;
}

std::string_view basicName(const Type* type) {
  // In the order of kBasicTypes.
  static constexpr std::array<std::string_view, detail::kBasicTypeCount> kNames{
      "float",    "float2",   "float3",   "float4",   "int",      "int2",     "int3",    "int4",     "uint",
      "uint2",    "uint3",    "uint4",    "bool",     "bool2",    "bool3",    "bool4",   "float2x2", "float2x3",
      "float2x4", "float3x2", "float3x3", "float3x4", "float4x2", "float4x3", "float4x4"};
  return kNames[static_cast<std::size_t>(basicType(type->scalar, type->columns, type->rows) - kFloat)];
}

std::string arraySuffix(const Type* type) {
  std::string text;
  for (; type->isArray(); type = type->element) text += fmt::format("[{}]", type->length);
  return text;
}

std::string_view firstComponents(unsigned count) { return std::string_view(".xyzw").substr(0, count + 1); }

std::string capitalized(std::string_view word) {
  std::string text(word);
  text[0] = static_cast<char>(std::toupper(text[0]));
  return text;
}

void writeLines(TextWriter& out, std::string_view text) {
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    if (line.empty()) {
      out.blankLine();
    } else {
      out.line() << line;
    }
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
}

}  // namespace refract::hlsl

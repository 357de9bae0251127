#include "core/passes/common/zero_fill.h"

#include "core/passes/idioms.h"

namespace refract {
namespace {

constexpr std::uint32_t kMostLiteralComponents = 64;
constexpr std::uint32_t kMostUnrolledComponents = 16;  // some drivers miscompile small initialising loops

}  // namespace

bool hasZeroLiteral(const Type* type, const ShaderInfo& info) {
  const Struct* structure = type->innermost()->structure;
  return !(structure && structure->isBlock) && !(type->holdsArray && info.version == 100) &&
         type->components <= kMostLiteralComponents;
}

Stmt zeroFill(Builder& b, Expr place, bool mayLoop) {
  const Type* type = place->type;
  // Mesa can crash on a constant array that is stored into a mediump array of arrays.
  if (!type->isArray() && hasZeroLiteral(type, b.tree().info())) return b.store(place, b.zero(type));
  if (type->isArray() && mayLoop && type->components > kMostUnrolledComponents)
    return countedLoop(b, type->length, [&](Expr i) { return zeroFill(b, b.index(place, i), true); });

  std::vector<Stmt> parts;
  for (std::uint32_t i = 0; i < (type->isArray() ? type->length : type->structure->fields.size()); ++i) {
    const Expr part = type->isArray() ? b.index(place, b.literal(static_cast<std::int32_t>(i))) : b.field(place, i);
    parts.push_back(zeroFill(b, part, mayLoop));
  }
  return b.sequence(parts);
}

}  // namespace refract

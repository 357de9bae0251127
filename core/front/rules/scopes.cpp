#include "core/front/rules/scopes.h"

#include <ranges>

namespace refract::front {

Scopes::Scopes(Arena& arena, const ShaderInfo& info) : arena_(arena), info_(info) {
  bindings_.reserve(64);
  precisions_.reserve(8);
  marks_.reserve(8);
}

void Scopes::leave() {
  for (; bindings_.size() > marks_.back().bindings; bindings_.pop_back())
    bindings_.back()->name->meaning->binding = bindings_.back()->shadowed;
  precisions_.resize(marks_.back().precisions);
  marks_.pop_back();
}

Binding& Scopes::bind(const Identifier& name, Span span, Binding::Kind kind) {
  name.meaning->binding = arena_.make<Binding>(Binding{.kind = kind,
                                                       .depth = static_cast<std::uint32_t>(marks_.size()),
                                                       .span = span,
                                                       .name = &name,
                                                       .shadowed = name.meaning->binding});
  return *bindings_.emplace_back(name.meaning->binding);
}

const Type* Scopes::precisionKey(const Type* type) {
  type = type->innermost();
  if (!type->isBasic()) return type;
  return type->isInteger() ? kInt : kFloat;
}

void Scopes::assumeDefaultPrecision(const Type* type, Precision precision) {
  precisions_.insert(precisions_.begin(), {precisionKey(type), precision});
  for (Mark& mark : marks_) ++mark.precisions;
}

Precision Scopes::defaultPrecision(const Type* type) const {
  const Type* key = precisionKey(type);
  for (const DefaultPrecision& each : std::views::reverse(precisions_))
    if (each.type == key) return each.precision;

  const bool fragment = info_.stage == Stage::Fragment;
  if (key == kFloat) return fragment ? Precision::None : Precision::High;
  if (key == kInt) return fragment ? Precision::Medium : Precision::High;
  if (key == kAtomicCounter) return Precision::High;
  if (!key->isSampler() || key->scalar != Scalar::Float) return Precision::None;
  if (key->shadow) return info_.version == 100 ? Precision::Low : Precision::None;
  const bool lowByDefault =
      key->shape == TextureShape::Flat || key->shape == TextureShape::Cube || key->shape >= TextureShape::Rectangle;
  return lowByDefault ? Precision::Low : Precision::None;
}

}  // namespace refract::front

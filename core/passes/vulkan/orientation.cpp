#include "core/passes/vulkan/orientation.h"

#include "core/ast/edit.h"
#include "core/passes/common/builtin_uses.h"

namespace refract {

Expr swappedIfTurned(Builder& b, Expr vector) {
  const Expr straight = vector->type == kVec2 ? vector : b.swizzle(vector, "xy");
  return b.select(b.driverUniform(Driver::SwapXY), b.swizzle(vector, "yx"), straight);
}

const Program* correctCoordinate(const Program* program, Builder& b, const Variable& builtin, std::string_view name,
                                 Expr centre, Expr signs) {
  const Variable* corrected = b.variable(name, builtin.type, builtin.precision, Storage::Global);
  // A flip makes small coordinates of large ones, so those need all their bits.
  Variable* exact = b.tree().copyOf(builtin);
  exact->precision = Precision::High;
  const Expr native = b.ref(exact);
  Expr value = b.add(b.mul(b.sub(swappedIfTurned(b, native), centre), signs), centre);
  if (builtin.type == kVec4) value = b.construct(kVec4, {value, b.swizzle(native, "zw")});
  const Stmt declaration = b.declare(corrected);
  const Stmt correction = b.store(b.ref(corrected), value);

  program = replaceBuiltin(program, b, builtin.builtin, [&] { return b.ref(corrected); });
  return prependItems(runAtStart(program, b, {correction}), b, {declaration});
}

}  // namespace refract

#include "core/emit/hlsl/images.h"

#include "core/emit/hlsl/expressions.h"
#include "core/emit/hlsl/textures.h"

namespace refract::hlsl {

void writeTexel(Context& c, const BuiltinCall& call) {
  writeExpression(c, call.arguments()[0]);
  c.out << '[';
  writeExpression(c, call.arguments()[1]);
  c.out << ']';
}

void writeImageCall(Context& c, const BuiltinCall& call) {
  const Expr image = call.arguments()[0];
  const ImageFormat format = rootVariable(image)->qualifiers.format;
  if (call.builtin() == Builtin::ImageSize) return writeCall(c, sizeHelper(c, image->type, format), call.arguments());

  const bool oneChannel = hasOneChannel(format);
  if (call.builtin() == Builtin::ImageStore) {
    writeTexel(c, call);
    c.out << " = ";
    writeExpression(c, call.arguments()[2], oneChannel ? Precedence::Postfix : Precedence::Assignment);
    if (oneChannel) c.out << ".x";
    return;
  }
  if (oneChannel) c.out << basicName(call.type) << '(';
  writeTexel(c, call);
  if (oneChannel) c.out << ", 0, 0, 1)";
}

}  // namespace refract::hlsl

#pragma once

#include "core/front/rules/context.h"

namespace refract::front {

// Each of these checks what the author wrote and builds its node, at the span that the builder has been given. What is
// wrong comes back as an Invalid node.

// literals.cpp
Expr checkNumber(Context& context, const Token& number);

// names.cpp
Expr checkName(Context& context, const Token& name);
// The built-in variable of that name, if this shader may use it; otherwise null, and reported.
Variable* findBuiltinVariable(Context& context, const Token& name);

// operator_rules.cpp
Expr checkUnary(Context& context, UnaryOp op, Span opSpan, Expr operand);
Expr checkBinary(Context& context, BinaryOp op, Span opSpan, Expr left, Expr right);
Expr checkAssign(Context& context, std::optional<BinaryOp> op, Span opSpan, Expr target, Expr value);
Expr checkConditional(Context& context, Expr condition, Expr whenTrue, Expr whenFalse);
Expr checkCondition(Context& context, Expr condition);
// `value` as that type, converted if the shader allows it; null if it is of another type.
Expr convertTo(Context& context, Expr value, const Type* type);
// The same, but reported as "cannot `action` a value of type ...".
Expr checkValue(Context& context, Expr value, const Type* type, std::string_view action);
// Whether a whole value of this type can be assigned, compared or returned; if not, reported.
bool checkCopyable(Context& context, const Type* type, Span span, std::string_view participle);

// selections.cpp
Expr checkIndex(Context& context, Expr base, Expr index);
Expr checkMember(Context& context, Expr base, const Token& name);
Expr checkLength(Context& context, Expr base);
bool checkWritable(Context& context, Expr target);
// The memory qualifiers of the variable and of every field on the way to `selection`.
Flags memoryFlagsOf(Expr selection);

// constructors.cpp
Expr checkConstructor(Context& context, const Type* type, ListRef<Expr> arguments);

// calls.cpp
Expr checkCall(Context& context, const Token& name, ListRef<Expr> arguments);

// builtin_arguments.cpp
void checkBuiltinArguments(Context& context, const BuiltinCall& call);

}  // namespace refract::front

#pragma once

#include "core/front/rules/context.h"

namespace refract::front {

// Each of these checks a declaration or a part of one, and makes its symbols. A declaration that is wrong still
// declares its names, so that their uses are not reported too.

// qualifier_rules.cpp
// Merges one more keyword into what has been written, whose `keywords` are the earlier ones.
void addQualifier(Context& context, WrittenQualifiers& written, const Token& keyword);
// Reports the keywords, precisions aside, and the layout items that `what` ("a parameter") cannot have.
void allowOnly(Context& context, const WrittenQualifiers& written, EnumSet<Keyword> keywords, LayoutIds layout,
               std::string_view what);
Precision checkPrecision(Context& context, const WrittenType& written);
Stmt checkPrecisionStatement(Context& context, Precision precision, const WrittenType& written);
Stmt checkRequalification(Context& context, const WrittenQualifiers& written, const Token& name);

inline constexpr EnumSet<Keyword> kMemoryKeywords{Keyword::Coherent, Keyword::Volatile, Keyword::Restrict,
                                                  Keyword::ReadOnly, Keyword::WriteOnly};
inline constexpr EnumSet<Keyword> kVaryingKeywords{Keyword::Smooth, Keyword::Flat, Keyword::NoPerspective,
                                                   Keyword::Centroid, Keyword::Sample};

// layout_rules.cpp
// Whether the shader's version has its stage, and its pragmas fit that.
void checkStage(Context& context);
std::optional<LayoutItem> checkLayoutItem(Context& context, const Token& name, Expr value);
void applyLayoutItem(Qualifiers& qualifiers, const LayoutItem& item);
// `layout(...) in;` and its kin.
void declareDefaults(Context& context, const WrittenQualifiers& written, Span span);

// type_rules.cpp
std::optional<std::uint32_t> checkArraySize(Context& context, Expr size);
const Type* checkArrayOf(Context& context, const Type* element, std::uint32_t length, Span span);
bool hasOpenSize(const Type* type);
// `open` with its open sizes taken from `model`.
const Type* sizedLike(Context& context, const Type* open, const Type* model);
// Reports void, and sizes that are open or beyond the limits; those give the error type.
const Type* checkCompleteType(Context& context, const WrittenDeclarator& declarator);
TypeExtent extentOf(const Context& context, const Type* type);
// Appends a member of a struct or block, unless its name is taken.
Field* addField(Context& context, std::vector<Field>& fields, const WrittenType& written,
                const WrittenDeclarator& declarator, const Type* type);
void addStructField(Context& context, std::vector<Field>& fields, const WrittenType& written,
                    const WrittenDeclarator& declarator);
Struct* makeStruct(Context& context, std::string_view name, Span span, const std::vector<Field>& fields, bool isBlock);
// `name` is null if it has none; it is then named after `firstVariable`, if there is one.
Struct* declareStruct(Context& context, const Token* name, const Token* firstVariable,
                      const std::vector<Field>& fields);

// variable_rules.cpp
void checkNewName(Context& context, const Token& name);
Binding& declareName(Context& context, const Token& name, Binding::Kind kind);
// The storage that a variable or block at this place gets from its qualifiers, which are checked against it.
Storage checkStorage(Context& context, const WrittenQualifiers& written);
const Declarator* declareVariable(Context& context, const WrittenType& written, Storage storage, Precision precision,
                                  const WrittenDeclarator& declarator, Expr initializer);
// `float;`, `struct S { ... };` or `layout(binding = 1, offset = 8) uniform atomic_uint;`
void checkEmptyDeclaration(Context& context, const WrittenType& written, Storage storage);

// varying_rules.cpp
// The qualifiers that an input or output of this stage may have.
EnumSet<Keyword> varyingKeywords(const Context& context, Storage storage);
void checkVarying(Context& context, const WrittenQualifiers& written, Variable& variable);
void checkVaryingType(Context& context, const Type* type, const Qualifiers& qualifiers, Storage storage, Span span,
                      bool inBlock);
// Gives a per-vertex array its size, now or once a layout declares it.
void sizePerVertexArray(Context& context, Variable& variable);
void sizeAwaitingArrays(Context& context);

// uniform_rules.cpp
void checkUniform(Context& context, const WrittenQualifiers& written, Variable& variable);
void checkBindingRange(Context& context, const WrittenQualifiers& written, const Type* type, int limit);
// Returns the counter's offset, and moves the default offset of its binding past `count` counters.
std::int32_t placeCounters(Context& context, const WrittenQualifiers& written, std::uint64_t count, Span span);

// redeclarations.cpp
const Declarator* redeclareBuiltin(Context& context, const WrittenType& written, const WrittenDeclarator& declarator,
                                   Expr initializer);
void redeclarePerVertex(Context& context, Storage storage, const Token& name, const std::vector<Field>& fields,
                        const WrittenDeclarator& instance);
// Cuts gl_ClipDistance and gl_CullDistance down to what is used.
const Program* sizeDistances(Context& context, const Program* program);

// block_rules.cpp
struct WrittenBlock {
  const WrittenQualifiers& qualifiers;
  Storage storage;
  const Token& name;
  std::vector<Field> fields{};
  std::vector<const Token*> memberNames{};
};
void addBlockField(Context& context, WrittenBlock& block, const WrittenType& written,
                   const WrittenDeclarator& declarator);
// `arraySizes` applies the instance's array sizes to the block's type.
Stmt declareBlock(Context& context, WrittenBlock& block, const Token* instance,
                  FunctionRef<const Type*(const Type*)> arraySizes);

// function_rules.cpp
Variable* checkParameter(Context& context, const WrittenType& written, const WrittenDeclarator& declarator);
Function* declareFunction(Context& context, const WrittenType& result, const Token& name,
                          ListRef<const Variable*> parameters, bool isDefinition);
Stmt checkReturn(Context& context, Expr value);

// switch_rules.cpp
Stmt checkSwitch(Context& context, Expr selector, const Block* body);

}  // namespace refract::front

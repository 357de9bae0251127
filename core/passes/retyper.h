#pragma once

#include <vector>

#include "core/ast/rewriter.h"

namespace refract {

// Changes types, precisions or the names of structs throughout a program. Each struct, variable and function that is
// touched by a change gets one copy, and all its uses follow.
class Retyper : public Rewriter {
public:
  explicit Retyper(Builder& b);

protected:
  // For a type that is neither an array nor a struct.
  virtual const Type* leafType(const Type* type) { return type; }
  // For a variable, or with Storage::Local for the result of a function.
  virtual Precision precisionOf(const Type* /*type*/, Precision precision, Storage /*storage*/) { return precision; }
  virtual std::string_view nameOf(const Struct& structure) { return structure.name; }

  const Node* leave(const Node& node) override;

private:
  const Type* mapped(const Type* type);
  const Struct* mapped(const Struct* structure);
  const Variable* mapped(const Variable* variable);
  const Function* mapped(const Function* function);

  std::vector<const Symbol*> copies_;  // by id; the symbol itself if it needs none
};

}  // namespace refract

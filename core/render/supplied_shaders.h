#pragma once

#include <string>
#include <vector>

#include "core/ast/statements.h"

namespace refract {

// The text of shaders that stand in for missing stages. Each has the version of the shader that it is made for.

// An input that is used, and whose name and type ask for nothing that a mesh has.
struct UnfedInput {
  Stage stage;
  std::string_view declaredAs;  // the variable's name, or its block's
  std::string_view name;        // the same, or a member's
};

std::string vertexShaderFor(const Program& consumer, std::vector<UnfedInput>& unfed);
std::string vertexShaderBeforeSuppliedControl(const Program& evaluation);
std::string controlShaderFor(const Program& evaluation, std::vector<UnfedInput>& unfed);
// `consumer` is null if the stage after it is supplied too.
std::string evaluationShaderFor(const Program& control, const Program* consumer, std::vector<UnfedInput>& unfed);
// Shows the producer's colour, normal and texture coordinates, where it has them.
std::string fragmentShaderFor(const Program& producer);
std::string plainFragmentShader(const Program& sibling);

}  // namespace refract

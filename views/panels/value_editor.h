#pragma once

#include <functional>
#include <vector>

#include "core/translate/reflection.h"

class QWidget;

namespace refract::views {

using Components = std::vector<double>;

// Controls that suit a uniform: sliders, switches, a colour, a grid for a matrix, a list for an array.
QWidget* makeValueEditor(const ReflectedValue& uniform, const DeclaredInput& declared, Components value,
                         std::function<void(const Components&)> changed);

}  // namespace refract::views

// Times shaders of each shape at two sizes, to show whatever grows faster than its input.
#include "timings.h"

namespace refract::bench {
namespace {

constexpr int kSmall = 400;
constexpr int kLarge = 10 * kSmall;

// The shader is `frame` with {0} and {1} replaced by many copies of two pieces. In those, {0} counts the copies from 1
// and {1} is one less.
struct Shape {
  std::string_view name;
  std::string_view frame;
  std::string_view first;
  std::string_view second{};
  bool wrong = false;
};

constexpr auto kShapes = std::to_array<Shape>({
    {"many functions", "{0} void main() {{ color = vec4(u); {1} }}",
     "float f{0}(float x) {{ return x * {0}.0 + u; }}\n", "color.x = f{0}(color.y);\n"},
    {"one long function", "void main() {{ float v0 = u; color = vec4(0); {0} }}",
     "float v{0} = sin(v{1}); if (v{0} > u && v{1} < u) color.x += v{0};\n"},
    {"long expression", "void main() {{ color = vec4(u {0}); }}", "+ u * {0}.0\n"},
    {"many macros", "{0} void main() {{ color = vec4(u); {1} }}", "#define M{0}(x) ((x) * {0}.0)\n",
     "color.x += M{0}(u);\n"},
    {"big constant array", "const vec2 a[] = vec2[](vec2(0) {0}); void main() {{ color = a[int(u)].xyxy; }}",
     ", vec2({0}.0, -{1}.5)\n"},
    {"many uniforms", "{0} void main() {{ color = vec4(u); {1} }}", "uniform float u{0};\n", "color.x += u{0};\n"},
    {"many errors", "{0} void main() {{ {1} }}", "uniform float name{0};\n", "color.x = nane{0};\n", true},
});

ShaderSource shaderOf(const Shape& shape, int count) {
  const auto copiesOf = [&](std::string_view piece) {
    std::string text;
    for (int i = 1; i <= count; ++i) text += fmt::format(fmt::runtime(piece), i, i - 1);
    return text;
  };
  return {"growth.frag", "#version 300 es\nprecision highp float;\nuniform float u;\nout vec4 color;\n" +
                             fmt::format(fmt::runtime(shape.frame), copiesOf(shape.first), copiesOf(shape.second))};
}

std::string jobOf(const Shape& shape, Goal goal, int count) {
  return fmt::format("growth/{}/{}/{}", shape.name, goal.name, count);
}

// Of the tree and of every snapshot of the three outputs.
double bytesOf(const Shape& shape, int count) {
  Options options;
  options.targets = {Target::Essl, Target::Hlsl, Target::Spirv};
  const auto translation = translate({shaderOf(shape, count)}, options);
  if (translation->hasErrors() != shape.wrong) throw std::logic_error(fmt::format("'{}' is misjudged", shape.name));
  return static_cast<double>(translation->arena.bytesUsed());
}

void printGrowth(const Timings& timings) {
  std::string rows;
  for (const Shape& shape : kShapes) {
    std::string cells;
    bool measured = false;
    for (const Goal goal : kGoals) {
      const auto small = timings.microsecondsOf(jobOf(shape, goal, kSmall));
      const auto large = timings.microsecondsOf(jobOf(shape, goal, kLarge));
      measured |= small && large;
      cells += fmt::format(" {:>16} |",
                           small && large ? fmt::format("{:.1f} ({:.1f} ms)", *large / *small, *large / 1000) : "-");
    }
    if (measured)
      rows +=
          fmt::format("| {:18} |{} {:6.1f} |\n", shape.name, cells, bytesOf(shape, kLarge) / bytesOf(shape, kSmall));
  }
  if (rows.empty()) return;
  fmt::print(
      "\nGrowth: the cost of {} parts over that of {} (and the time of the larger)\n\n"
      "| Shape              |            check |             essl |             hlsl |            spirv | memory |\n"
      "|--------------------|-----------------:|-----------------:|-----------------:|-----------------:|-------:|\n{}",
      kLarge, kSmall, rows);
}

}  // namespace

Table addGrowth() {
  for (const Shape& shape : kShapes)
    for (const Goal goal : std::span(kGoals).first(shape.wrong ? 1 : kGoals.size()))
      for (const int count : {kSmall, kLarge})
        Timings::add(jobOf(shape, goal, count), static_cast<std::size_t>(kLarge / count),
                     [goal, shader = shaderOf(shape, count)] { reach(goal, shader); });
  return printGrowth;
}

}  // namespace refract::bench

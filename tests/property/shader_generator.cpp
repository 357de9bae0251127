#include "shader_generator.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "expression_generator.h"

namespace refract::test {
namespace {

// Sums commute, so `total` may be added to anywhere, in any order.
constexpr std::string_view kPrelude = R"(#version 300 es
precision highp float;
precision highp int;
out vec4 color;
struct Record { int count; ivec3 vector; int list[3]; bool flag; mat2 matrix; };
int total = 0;
int tick(int k) { total += k * 7919 + 13; return k; }
int digest(int v) { return v; }
int digest(bool v) { return v ? 5 : 3; }
int digest(float v) { return int(v); }
int digest(ivec2 v) { return v.x * 31 + v.y; }
int digest(ivec3 v) { return digest(v.xy) * 31 + v.z; }
int digest(vec2 v) { return digest(ivec2(v)); }
int digest(mat2 v) { return digest(v[0]) * 961 + digest(v[1]); }
int digest(int v[3]) { return digest(ivec3(v[0], v[1], v[2])); }
int digest(Record v) { return v.count + 3 * digest(v.vector) + 5 * digest(v.list) + digest(v.flag) + 7 * digest(v.matrix); }
int digest(Record v[2]) { return digest(v[0]) * 31 + digest(v[1]); }
)";

constexpr int kExpressionDepth = 3;

class ShaderGenerator {
public:
  explicit ShaderGenerator(Choices& choices) : choices_(choices), expressions_(choices) {}

  std::string generate() {
    text_ = kPrelude;
    for (const char* name : {"x", "y"}) {
      line(fmt::format("int {};", name));
      variables_.push_back({name, Kind::Int});
    }
    for (std::size_t count = choices_.below(4); count > 0; --count) {
      const Kind kind = anyKind();
      const std::string name = freshName();
      line(fmt::format("{} {} = {};", nameOf(kind), name, expressions_.literal(kind)));
      variables_.push_back({name, kind});
    }
    line("void finish() {");
    observeFrom(0);
    line("color = vec4((ivec4(total) >> ivec4(0, 8, 16, 24)) & 255) / 255.0;\n}");
    for (std::size_t count = choices_.below(4); count > 0; --count) function();

    line("void main() {\nx = int(gl_FragCoord.x);\ny = int(gl_FragCoord.y);");
    result_.reset();
    scopeStart_ = variables_.size();
    statements(2 + choices_.below(6), 2);
    observeFrom(scopeStart_);
    line("finish();\n}");
    return text_;
  }

private:
  void line(const std::string& code) { text_.append(code).append("\n"); }
  Kind anyKind() { return choices_.oneIn(3) ? Kind::Int : static_cast<Kind>(choices_.below(kKindCount)); }
  std::string freshName() { return fmt::format("v{}", names_++); }
  std::string value(Kind kind) { return expressions_.value(kind, kExpressionDepth); }
  std::string sideEffect() { return expressions_.sideEffect(kExpressionDepth - 1); }

  void observeFrom(std::size_t first) {
    for (std::size_t i = first; i < variables_.size(); ++i)
      line(fmt::format("total += {} * digest({});", 2 * observations_++ + 1, variables_[i].name));
  }

  void function() {
    GeneratedFunction made{fmt::format("f{}", names_++), anyKind(), {}, {}};
    scopeStart_ = variables_.size();
    std::string parameters;
    std::string defaults;
    for (std::size_t count = choices_.below(4); count > 0; --count) {
      const auto [qualifier, kind] = made.parameters.emplace_back(
          GeneratedFunction::Parameter{choices_.among(std::array{"in", "inout", "out"}), anyKind()});
      const std::string name = freshName();
      parameters += fmt::format("{}{} {} {}", parameters.empty() ? "" : ", ", qualifier, nameOf(kind), name);
      if (qualifier == "out") defaults += fmt::format(" {} = {};", name, expressions_.literal(kind));
      variables_.push_back({name, kind});
    }
    line(fmt::format("{} {}({}) {{{}", nameOf(made.result), made.name, parameters, defaults));
    result_ = made.result;
    expressions_.touched = {};
    statements(choices_.below(4), 1);
    observeFrom(scopeStart_);
    line(fmt::format("return {};\n}}", value(made.result)));

    variables_.resize(scopeStart_);
    const auto globals = ~(Access::any().reads << variables_.size());
    made.globals = {expressions_.touched.reads & globals, expressions_.touched.writes & globals};
    expressions_.functions.push_back(made);
  }

  void statements(std::size_t count, int depth) {
    for (; count > 0; --count) statement(depth);
  }

  // Ends a scope that `opening` begins, and in which `counter`, if there is one, has been declared.
  void block(const std::string& opening, int depth, const std::string& counter = {}) {
    line(opening + " {");
    const std::size_t outerStart = std::exchange(scopeStart_, variables_.size());
    const bool outerInSwitch = std::exchange(directlyInSwitch_, false);
    if (!counter.empty()) variables_.push_back({counter, Kind::Int, false});
    statements(1 + choices_.below(3), depth - 1);
    observeFrom(scopeStart_);
    variables_.resize(std::exchange(scopeStart_, outerStart));
    directlyInSwitch_ = outerInSwitch;
    line("}");
  }

  void statement(int depth) {
    switch (choices_.below(depth == 0 ? 6 : 12)) {
      case 0:
      case 1:
      case 2: return line(sideEffect() + ";");
      case 3:
      case 4: return declaration();
      case 5: return jump();
      case 6:
      case 7:
        block(fmt::format("if ({})", value(Kind::Bool)), depth);
        if (choices_.oneIn(3)) block(fmt::format("else if ({})", value(Kind::Bool)), depth);
        if (choices_.oneIn(2)) block("else", depth);
        return;
      case 8: return selection(depth);
      default: return loop(depth);
    }
  }

  void declaration() {
    const Kind kind = anyKind();
    std::string text = nameOf(kind);
    const char* separator = " ";
    do {
      if (variables_.size() + 4 >= kMostVariables) return line(";");
      std::string name = variables_[choices_.below(scopeStart_)].name;
      const bool taken =
          std::ranges::count(std::span(variables_).subspan(scopeStart_), name, &GeneratedVariable::name) > 0;
      if (taken || directlyInSwitch_ || !choices_.oneIn(3)) name = freshName();
      text += fmt::format("{}{} = {}", std::exchange(separator, ", "), name, value(kind));
      variables_.push_back({name, kind});
    } while (choices_.oneIn(4));
    line(text + ";");
  }

  void jump() {
    const std::string condition = value(Kind::Bool);
    std::string exit = result_ ? fmt::format("return {};", value(*result_)) : "{ finish(); return; }";
    if (breakable_ > 0 && !choices_.oneIn(4)) exit = loops_ > 0 && choices_.oneIn(2) ? "continue;" : "break;";
    line(fmt::format("if ({}) {}", condition, exit));
  }

  void loop(int depth) {
    const std::string counter = freshName();
    const std::string more = choices_.oneIn(2) ? fmt::format(" && {}", value(Kind::Bool)) : "";
    ++loops_;
    ++breakable_;
    const std::size_t form = choices_.below(3);
    if (form == 0) {
      const std::string step = choices_.oneIn(2) ? ", " + sideEffect() : "";
      block(fmt::format("for (int {0} = 0; {0} < 3{1}; ++{0}{2})", counter, more, step), depth, counter);
    } else if (form == 1) {
      block(fmt::format("int {0} = 0;\nwhile ({0}++ < 3{1})", counter, more), depth, counter);
    } else {
      block(fmt::format("int {} = 0;\ndo", counter), depth, counter);
      line(fmt::format("while (++{} < 3{});", counter, more));
    }
    --loops_;
    --breakable_;
  }

  void selection(int depth) {
    line(fmt::format("switch ({} & 3) {{", value(Kind::Int)));
    const bool outerInSwitch = std::exchange(directlyInSwitch_, true);
    ++breakable_;
    const std::size_t count = 1 + choices_.below(4);
    const std::size_t byDefault = choices_.below(5);
    for (std::size_t i = 0; i < count; ++i) {
      line(i == byDefault ? "default:" : fmt::format("case {}:", i));
      // A later case would see these variables without their values.
      const std::size_t first = variables_.size();
      statements(choices_.below(3) + (i + 1 == count ? 1 : 0), depth - 1);
      observeFrom(first);
      variables_.resize(first);
      if (choices_.oneIn(2)) line("break;");
    }
    --breakable_;
    directlyInSwitch_ = outerInSwitch;
    line("}");
  }

  Choices& choices_;
  ExpressionGenerator expressions_;
  std::vector<GeneratedVariable>& variables_ = expressions_.variables;
  std::string text_;
  std::optional<Kind> result_;  // none in `main`
  std::size_t scopeStart_ = 0;
  bool directlyInSwitch_ = false;
  int loops_ = 0;
  int breakable_ = 0;
  int names_ = 0;
  int observations_ = 0;
};

}  // namespace

std::string generateShader(Choices& choices) { return ShaderGenerator(choices).generate(); }

}  // namespace refract::test

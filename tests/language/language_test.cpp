#include "core/language/language.h"

#include <gmock/gmock.h>

namespace refract::language {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

constexpr std::string_view kHead = R"(#version 300 es
precision highp float;
#include "shapes.glsl"
#define GAIN (2.0 * level)
struct Light { vec3 color; mediump float power; };
uniform Light light;
uniform Scene { float level; };
const vec2 kStep = vec2(1.0, 0.5) * 2.0;
in vec2 uv;
out vec4 color;
float shade(float x);
vec2 shade(vec2 x) { return x; }
float shade(float x) { return x * GAIN; }
)";

constexpr std::string_view kVertex = R"(#version 300 es
#include "shapes.glsl"
out vec2 uv;
void main() { uv = vec2(circle(vec2(0.0))); }
)";

// A fragment shader with a `$` where the cursor stands in the body of `main`.
class Editing {
public:
  explicit Editing(const std::string& body, bool closed = true) {
    std::string text = std::string(kHead) + "void main() {\n" + body + (closed ? "\n}\n" : "");
    const std::size_t cursor = text.find('$');
    text.erase(cursor, 1);
    Options options;
    options.front.readFile = [](const std::string&) { return "float circle(vec2 p) { return length(p); }\n"; };
    translation_ = translate({{"a.frag", text}, {"a.vert", std::string(kVertex)}}, options);
    assistant_ = std::make_unique<Assistant>(translation_, 0);
    offset_ = translation_->shaders[0].file->base + static_cast<std::uint32_t>(cursor);
  }

  std::string hover() const { return assistant_->hover(offset_).value_or(Hover{}).text; }
  std::string definition() const { return lineOf(assistant_->definition(offset_)); }
  std::size_t useCount() const { return assistant_->uses(offset_).size(); }
  SignatureHelp signatures() const { return assistant_->signatures(offset_); }
  std::string refusal(const std::string& name) const { return assistant_->rename(offset_, name).refusal; }

  std::vector<std::string> outline() const { return namesOf(assistant_->outline()); }
  std::vector<std::string> completions() const { return namesOf(assistant_->complete(offset_).items); }

  // The lines that a renaming touches, each once for each edit.
  std::vector<std::string> renamedLines(const std::string& name) const {
    const Renaming renaming = assistant_->rename(offset_, name);
    EXPECT_EQ(renaming.refusal, "");
    std::vector<std::string> lines;
    lines.reserve(renaming.edits.size());
    for (const TextEdit& edit : renaming.edits) lines.push_back(lineOf(edit.span));
    return lines;
  }

private:
  template <class Items>
  static std::vector<std::string> namesOf(const Items& items) {
    std::vector<std::string> names;
    names.reserve(items.size());
    for (const auto& item : items) names.push_back(item.name);
    return names;
  }

  std::string lineOf(Span span) const {
    if (!span.known()) return {};
    const LineIndex lines(*translation_->sources.fileAt(span.begin));
    return std::string(translation_->sources.textOf(lines.lineSpan(lines.lineAt(span.begin))));
  }

  std::shared_ptr<const Translation> translation_;
  std::unique_ptr<Assistant> assistant_;
  std::uint32_t offset_ = 0;
};

TEST(Hover, TellsTypePrecisionAndValue) {
  EXPECT_EQ(Editing("color.xy = $kStep;").hover(), "const highp vec2 kStep = (2, 1)");
  EXPECT_EQ(Editing("color.x = light.$power;").hover(), "mediump float power");
  EXPECT_EQ(Editing("color.x = light.power $* 2.0;").hover(), "mediump float");
  EXPECT_EQ(Editing("color.xy = $shade(uv);").hover(), "highp vec2 shade(highp vec2 x)");
  EXPECT_EQ(Editing("color.x = $max(1.0, 3.0);").hover(), "genType max(genType, genType)\nfloat = 3");
  EXPECT_EQ(Editing("color = $gl_FragCoord;").hover(), "in highp vec4 gl_FragCoord");
  EXPECT_EQ(Editing("color.x = $GAIN;").hover(), "#define GAIN (2.0 * level)\nhighp float");
  EXPECT_EQ(Editing("// $color").hover(), "");
}

TEST(Definition, FollowsScopesOverloadsAndIncludes) {
  EXPECT_EQ(Editing("float uv = 1.0;\ncolor.x = u$v;").definition(), "float uv = 1.0;");
  EXPECT_EQ(Editing("{ float uv = 1.0; }\ncolor.xy = uv$;").definition(), "in vec2 uv;");
  EXPECT_EQ(Editing("vec2 uv = $uv;").definition(), "in vec2 uv;");
  EXPECT_EQ(Editing("color.x = $shade(1.0);").definition(), "float shade(float x) { return x * GAIN; }");
  EXPECT_EQ(Editing("$Light other;").definition(), "struct Light { vec3 color; mediump float power; };");
  EXPECT_EQ(Editing("color.x = $circle(uv);").definition(), "float circle(vec2 p) { return length(p); }");
  EXPECT_EQ(Editing("color.x = 1 1 + $level;").definition(), "uniform Scene { float level; };");
  EXPECT_EQ(Editing("color.x = $sin(1.0);").definition(), "");
}

TEST(Uses, TellAMemberFromAVariableOfItsName) {
  EXPECT_EQ(Editing("$color.rgb = light.color; color.a = 1.0;").useCount(), 3);
  EXPECT_EQ(Editing("color.rgb = light.$color; color.a = 1.0;").useCount(), 2);
}

TEST(Outline, ListsTheGlobalsOfItsOwnFile) {
  EXPECT_THAT(Editing("$float local;").outline(), ElementsAre("GAIN", "Light", "light", "Scene", "level", "kStep", "uv",
                                                              "color", "shade", "shade", "main"));
}

TEST(Completion, KnowsScopeStageAndVersion) {
  EXPECT_THAT(Editing("float lid;\n{ float limit; }\nLI$\nfloat line;").completions(),
              ElementsAre("lid", "light", "Light"));
  EXPECT_THAT(Editing("color = gl_Fr$").completions(), ElementsAre("gl_FragCoord", "gl_FragDepth", "gl_FrontFacing"));
  EXPECT_THAT(Editing("color = tex$").completions(), testing::AllOf(Contains("texture"), Not(Contains("texture2D"))));
  EXPECT_THAT(Editing("color.x = circ$;").completions(), ElementsAre("circle"));
  EXPECT_THAT(Editing("for (int index = 0; ind$", false).completions(), ElementsAre("index"));
  EXPECT_THAT(Editing("float lid;\n  $", false).completions(), Contains("lid"));
  EXPECT_THAT(Editing("#ifdef G$").completions(), ElementsAre("GAIN"));
  EXPECT_THAT(Editing("#extension GL_OES_sample_v$").completions(), ElementsAre("GL_OES_sample_variables"));
  EXPECT_THAT(Editing("// the li$").completions(), IsEmpty());
  EXPECT_THAT(Editing("color.x = 1.$").completions(), IsEmpty());
}

TEST(Completion, KnowsMembersWhileTheTextIsBroken) {
  EXPECT_THAT(Editing("light.$").completions(), ElementsAre("color", "power"));
  EXPECT_THAT(Editing("color.x = max(1.0, (light).p$").completions(), ElementsAre("power"));
  EXPECT_THAT(Editing("if (light.$) discard;").completions(), ElementsAre("color", "power"));
  EXPECT_THAT(Editing("for (int i = 0; i < light.$", false).completions(), ElementsAre("color", "power"));
  EXPECT_THAT(Editing("vec2 p = shade(uv).$\ncolor = vec4(1.0);").completions(),
              ElementsAre("x", "y", "xy", "r", "g", "rg", "s", "t", "st"));
  EXPECT_THAT(Editing("light.color.r$;").completions(), ElementsAre("r", "rr", "rg", "rb", "rgb"));
}

TEST(Signatures, FollowTheArgument) {
  const SignatureHelp builtin = Editing("color.x = atan(shade(1.0), ($").signatures();
  EXPECT_THAT(builtin.signatures, ElementsAre("genType atan(genType, genType)", "genType atan(genType)"));
  EXPECT_EQ(builtin.argument, 1);
  EXPECT_THAT(Editing("Light($").signatures().signatures, ElementsAre("Light(vec3 color, float power)"));
  EXPECT_THAT(Editing("shade($)").signatures().signatures, testing::SizeIs(2));
  EXPECT_THAT(Editing("shade(1.0); $").signatures().signatures, IsEmpty());
}

TEST(Rename, ReachesMacrosPrototypesIncludesAndOtherStages) {
  EXPECT_THAT(Editing("color.x = $level;").renamedLines("depth"),
              ElementsAre("#define GAIN (2.0 * level)", HasSubstr("uniform Scene"), "color.x = level;"));
  EXPECT_THAT(Editing("color.x = $shade(1.0);").renamedLines("tone"),
              ElementsAre("float shade(float x);", HasSubstr("x * GAIN"), "color.x = shade(1.0);"));
  EXPECT_THAT(Editing("color.xy = $uv;").renamedLines("place"),
              ElementsAre("in vec2 uv;", "color.xy = uv;", "out vec2 uv;", HasSubstr("uv = vec2")));
  EXPECT_THAT(Editing("color.x = $circle(uv);").renamedLines("disc"),
              ElementsAre("color.x = circle(uv);", HasSubstr("float circle"), HasSubstr("uv = vec2(circle")));
}

TEST(Rename, RefusesWhatWouldChangeTheMeaning) {
  EXPECT_THAT(Editing("vec2 $p = vec2(1.0); color.xy = p + uv;").refusal("uv"), HasSubstr("hide"));
  EXPECT_THAT(Editing("color.xy = $kStep;").refusal("light"), HasSubstr("already declared"));
  EXPECT_THAT(Editing("color.xy = $kStep;").refusal("float"), HasSubstr("keyword"));
  EXPECT_THAT(Editing("color.xy = $kStep;").refusal("2x"), HasSubstr("letters"));
  EXPECT_THAT(Editing("color.x = $sin(1.0);").refusal("sine"), HasSubstr("no name"));
}

}  // namespace
}  // namespace refract::language

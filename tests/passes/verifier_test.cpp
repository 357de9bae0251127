#include <gmock/gmock.h>

#include "core/ast/builder.h"
#include "core/translate/translation.h"

namespace refract::test {
namespace {

using testing::HasSubstr;

struct FactCase {
  Fact fact;
  std::string_view breaking;
  std::string_view extension{};
  Stage stage = Stage::Fragment;
  std::string_view version = "310 es";
};

// NoDriverUniforms is missing, since no text can break it.
constexpr auto kFactCases = std::to_array<FactCase>({
    {Fact::Folded, "void main() { int i = gl_MaxDrawBuffers; }"},
    {Fact::Folded, "void main() { int i; i = true ? i : 1; }"},
    {Fact::NoDeadCode, "void main() { return; discard; }"},
    {Fact::OnlyUsedFunctions, "void f() {} void main() {}"},
    {Fact::SingleDeclarators, "void main() { int a, b; }"},
    {Fact::ConstantGlobals, "int a; int b = a; void main() {}", "EXT_shader_non_constant_global_initializers"},
    {Fact::NoSizedLength, "void main() { int a[2]; a.length(); }"},
    {Fact::NoEmulatedBuiltins, "void main() { gl_DrawID; }", "ANGLE_multi_draw", Stage::Vertex},
    {Fact::NoPixelLocalStorage, "layout(binding = 0, r32f) uniform highp pixelLocalANGLE p; void main() {}",
     "ANGLE_shader_pixel_local_storage"},
    {Fact::NoOpaqueParameters, "void f(sampler2D s[2]) {} void main() {}"},
    {Fact::NoStructSamplers, "uniform struct { sampler2D s; } u; void main() {}"},
    {Fact::NoStructSamplers, "uniform sampler2D s[2][2]; void main() {}"},
    {Fact::NoAtomicCounters, "void main() { memoryBarrierAtomicCounter(); }"},
    {Fact::NoLooseUniforms, "uniform int u; void main() {}"},
    {Fact::NoFragColor, "void main() { gl_FragColor = vec4(1); }", "", Stage::Fragment, "100"},
    {Fact::NoComma, "void main() { int i; i++, i++; }"},
    {Fact::NoConditionalEffects, "void main() { bool b; b && (b = false); }"},
    {Fact::SimpleArrayValues, "void main() { int a[1], b[1]; a = b = a; }"},
    {Fact::LiteralArrayInitializers, "void main() { int i; int a[1] = int[](i); }"},
    {Fact::NoArrayReturns, "int[1] f() { return int[](1); } void main() {}"},
    {Fact::NoDynamicComponentIndex, "void main() { ivec2 v; v[v.x]; }"},
    {Fact::NoFallThrough, "void main() { int i; switch (i) { case 0: i++; case 1: break; } }"},
    {Fact::NoSwitchDeclarations, "void main() { switch (1) { case 0: int i; break; } }"},
    {Fact::FinalReturns, "int f(bool b) { if (b) return 1; else return 2; } void main() {}"},
});

TEST(Verifier, NoticesEachBrokenFact) {
  const auto harmless = translate({{"a.frag", "void main() {}"}}, {});
  for (const FactCase& each : kFactCases) {
    SCOPED_TRACE(each.breaking);
    std::string text = fmt::format("#version {}\n", each.version);
    if (!each.extension.empty()) text += fmt::format("#extension GL_{} : require\n", each.extension);
    const auto result = translate({{"a", text.append(each.breaking), each.stage}}, {});
    ASSERT_FALSE(result->hasErrors());
    EXPECT_TRUE(verify(*result->shaders[0].tree, {}).empty());
    EXPECT_TRUE(verify(*harmless->shaders[0].tree, each.fact).empty());
    const std::vector<Violation> violations = verify(*result->shaders[0].tree, each.fact);
    ASSERT_EQ(violations.size(), 1U);
    EXPECT_THAT(violations[0].message, HasSubstr(describe(each.fact)));
  }
}

class MalformedTree : public testing::Test {
protected:
  std::string violationsOf(Stmt body, Stmt global = nullptr, Facts facts = {}) {
    const Function* main = tree.makeFunction("main", kVoid, Precision::None, {});
    std::string text;
    for (const Violation& each : verify(*b.program(&tree.info(), {global, b.define(main, body)}), facts))
      text += each.message;
    return text;
  }

  Arena arena;
  Tree tree{arena, {}};
  Builder b{tree};
  const Variable* x = b.variable("x", kFloat, Precision::High);
  Stmt setX = b.store(b.ref(x), b.literal(1.0F));
};

TEST_F(MalformedTree, ScopesAreChecked) {
  EXPECT_EQ(violationsOf(b.block({b.block({b.declare(x), setX}), b.block({b.declare(x), setX})})), "");
  EXPECT_THAT(violationsOf(b.block({b.block({b.declare(x)}), setX})),
              HasSubstr("'x' is used where it is not declared"));
  EXPECT_THAT(violationsOf(b.block({b.declare(x), b.declare(x)})), HasSubstr("declared again"));
  EXPECT_THAT(violationsOf(nullptr, b.declare(x)), HasSubstr("wrong storage"));
  const Function* f = b.function("f", kVoid, Precision::None, {});
  EXPECT_THAT(violationsOf(b.statement(b.call(f, {})), b.prototype(f)), HasSubstr("never defined"));
}

TEST_F(MalformedTree, TypesAreChecked) {
  EXPECT_THAT(violationsOf(b.block({b.declare(x), b.store(b.ref(x), b.literal(1))})), HasSubstr("do not fit"));
  EXPECT_THAT(violationsOf(b.declare(x, b.literal(true))), HasSubstr("another type"));
  EXPECT_THAT(violationsOf(b.ifElse(b.literal(1), nullptr)), HasSubstr("no bool"));
  EXPECT_THAT(violationsOf(b.returnValue(b.literal(1))), HasSubstr("wrong type"));
}

TEST_F(MalformedTree, JumpsAndWritesAreChecked) {
  const Stmt skip = b.block({b.caseLabel(nullptr), b.jump(JumpKind::Continue)});
  EXPECT_THAT(violationsOf(b.switchOn(b.literal(1), skip)), HasSubstr("no target"));
  EXPECT_THAT(violationsOf(b.caseLabel(nullptr)), HasSubstr("not directly in a switch"));
  const Expr uniform = b.driverUniform(Driver::DrawId);
  const Stmt declaration = b.declare(rootVariable(uniform));
  EXPECT_THAT(violationsOf(b.store(uniform, b.literal(1)), declaration), HasSubstr("cannot be"));
  EXPECT_THAT(violationsOf(nullptr, declaration, Fact::NoDriverUniforms), HasSubstr("driver uniforms"));
}

}  // namespace
}  // namespace refract::test

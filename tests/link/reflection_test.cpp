#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>

#include <map>
#include <random>

#include "linked.h"

namespace refract::test {
namespace {

using enum Stage;

template <class Item, class Describe>
std::string listed(const std::vector<Item>& items, const Describe& describe) {
  std::string text;
  for (const Item& item : items) text += fmt::format("{}{}={}", text.empty() ? "" : " ", item.name, describe(item));
  return text;
}

std::string locationsOf(const std::vector<ReflectedVarying>& varyings) {
  return listed(varyings, [](const ReflectedVarying& varying) { return varying.location; });
}

std::string bindingsOf(const std::vector<ReflectedOpaque>& opaques) {
  return listed(opaques, [](const ReflectedOpaque& opaque) {
    return fmt::format("{}+{}/{}", opaque.binding, opaque.firstElement, opaque.descriptorCount);
  });
}

TEST(Reflection, LocationsMeetAcrossStagesAndAvoidTheAuthors) {
  const std::string shared = "struct S { mat2 a; float b; };";
  const Reflection reflection = reflected(
      320,
      {{Vertex, shared + "in mat2 m; layout(location = 1) in vec2 p; out S s; out B { vec2 x; } b[2];"},
       {Fragment, shared + "in float unfed; in B { vec2 x; } c[2]; in S s; layout(location = 2) out vec4 color;"}});
  ASSERT_EQ(reflection.stages.size(), 2U);
  EXPECT_EQ(locationsOf(reflection.stages[0].inputs), "m=2 p=1");
  EXPECT_EQ(locationsOf(reflection.stages[0].outputs), "s.a=0 s.b=2 B[0].x=3 B[1].x=4");
  EXPECT_EQ(locationsOf(reflection.stages[1].inputs), "unfed=5 B[0].x=3 B[1].x=4 s.a=0 s.b=2");
  EXPECT_EQ(locationsOf(reflection.stages[1].outputs), "color=2");
}

TEST(Reflection, ThePragmaMakesEveryOutputInvariant) {
  const Reflection reflection = reflected(300, {{Vertex, "\n#pragma STDGL invariant(all)\nin vec2 p; out vec2 uv;"}});
  EXPECT_TRUE(reflection.stages[0].outputs[0].flags.has(Flag::Invariant));
  EXPECT_FALSE(reflection.stages[0].inputs[0].flags.has(Flag::Invariant));
}

TEST(Reflection, UnreadVaryingsMakeRoomWhenItIsShort) {
  const Reflection reflection =
      reflected(300, {{Vertex, "out vec4 spare[32]; out vec4 v;"}, {Fragment, "in vec4 v;", "v;"}});
  EXPECT_EQ(locationsOf(reflection.stages.at(0).outputs), "v=0");
}

TEST(Reflection, LooseUniformsOfAllStagesShareOneBlock) {
  const Reflection reflection = reflected(300, {{Vertex, "uniform float a; uniform mat4x2 m;", "a;"},
                                                {Fragment, "uniform bool z[2]; uniform float a;", "a; z[0];"}});
  EXPECT_EQ(listed(reflection.uniforms,
                   [](const ReflectedValue& value) {
                     return fmt::format("{},{}", value.placement.offset, value.hlslPlacement.offset);
                   }),
            "a=0,0 m=16,16 z=80,48");
  EXPECT_EQ(reflection.uniformsSize, 112U);
  EXPECT_EQ(reflection.hlslUniformsSize, 80U);
  EXPECT_EQ(reflection.uniforms.at(0).usedBy, Stages({Vertex, Fragment}));
  EXPECT_EQ(reflection.uniforms.at(1).usedBy, Stages());
}

TEST(Reflection, ResourcesAreNumberedInTheirClass) {
  const Reflection reflection = reflected(310, {{Compute, R"(
      layout(local_size_x = 1) in;
      uniform sampler2D t;
      uniform struct S { sampler2D a; float f; sampler2D b[3]; } s[2];
      uniform U { float u; } us[2];
      uniform V { float v; };
      layout(binding = 5) uniform atomic_uint c, d[2][2];
      buffer B { float x; } bs[2];
      layout(r32f) uniform highp image2D i;
      layout(binding = 1) uniform atomic_uint e;)"}});
  EXPECT_EQ(bindingsOf(reflection.samplers), "t=0+0/1 s[0].a=1+0/2 s[1].a=1+1/2 s[0].b=3+0/6 s[1].b=3+3/6");
  EXPECT_EQ(listed(reflection.uniforms, [](const auto& value) { return value.placement.offset; }),
            "s[0].f=0 s[1].f=16");
  const auto binding = [](const ReflectedBlock& block) { return block.binding; };
  EXPECT_EQ(listed(reflection.uniformBlocks, binding), "U=2 V=4");
  EXPECT_EQ(listed(reflection.storageBlocks, binding), "B=1");
  EXPECT_EQ(bindingsOf(reflection.images), "i=3+0/1");
  EXPECT_EQ(
      listed(reflection.atomicCounters,
             [](const auto& counter) { return fmt::format("{}@{}", counter.binding, counter.qualifiers.offset); }),
      "c=0@0 d[0]=0@4 d[1]=0@12 e=4@0");
}

TEST(Reflection, StorageRegistersFollowTheRenderTargets) {
  const Reflection reflection =
      reflected(310, {{Fragment, "buffer B { float x; }; layout(location = 1) out vec4 c[2];"}});
  EXPECT_EQ(reflection.storageBlocks.at(0).binding, 3);
}

TEST(Reflection, AStorageBlockListsOneElementOfEachArrayOfStructs) {
  const Reflection reflection =
      reflected(310, {{Fragment, "struct P { vec3 a; vec2 b; }; layout(std430) buffer B { float n; P p[]; } b;"}});
  EXPECT_EQ(listed(reflection.storageBlocks.at(0).members,
                   [](const ReflectedValue& value) {
                     return fmt::format("{},{}x{}", value.placement.offset, value.topLevelCount, value.topLevelStride);
                   }),
            "B.n=0,1x0 B.p[0].a=16,0x32 B.p[0].b=32,0x32");
}

TEST(Reflection, StopsAtItsLimit) {
  EXPECT_TRUE(reflected(310, {{Fragment, "uniform B { float a[1000][1000][2]; };"}}).truncated);
}

std::string randomBlock(std::mt19937& random, bool std430) {
  const auto pick = [&](std::initializer_list<const char*> words) { return words.begin()[random() % words.size()]; };
  const auto members = [&](bool nested, bool inBlock) {
    std::string text;
    for (unsigned i = 1 + random() % 4; i > 0; --i) {
      if (inBlock) text += pick({"", "layout(row_major) "});
      text += nested && random() % 3 == 0
                  ? "S"
                  : pick({"float", "bool", "ivec2", "vec3", "uvec4", "mat2", "mat3", "mat2x3", "mat3x2", "mat4x2"});
      text += fmt::format(" m{}{};", i, pick({"", "", "[1]", "[3]"}));
    }
    return text;
  };
  const std::string structure = members(false, false);
  return fmt::format("struct S {{ {} }}; layout({} B {{ {} }};", structure,
                     std430 ? "std430) buffer" : "std140) uniform", members(true, true));
}

std::map<std::string, int> glslangOffsetsOf(const std::string& text) {
  glslang::TShader shader(EShLangFragment);
  const char* source = text.c_str();
  shader.setStrings(&source, 1);
  EXPECT_TRUE(shader.parse(GetDefaultResources(), 100, false, EShMsgDefault)) << shader.getInfoLog();
  glslang::TProgram program;
  program.addShader(&shader);
  EXPECT_TRUE(program.link(EShMsgDefault) && program.buildReflection(EShReflectionAllBlockVariables));
  std::map<std::string, int> offsets;
  for (int i = 0; i < program.getNumUniformVariables(); ++i)
    offsets[program.getUniform(i).name] = program.getUniform(i).offset;
  return offsets;
}

TEST(Reflection, OffsetsInRandomBlocksAreGlslangs) {
  glslang::InitializeProcess();
  std::mt19937 random(3);
  for (int round = 0; round < 300; ++round) {
    const bool std430 = round % 2 == 0;
    const auto translation = linked(310, {{Fragment, randomBlock(random, std430), "m1;"}});
    const std::string& text = translation->shaders[0].file->text;
    ASSERT_FALSE(translation->hasErrors()) << text;
    const std::map<std::string, int> theirs = glslangOffsetsOf(text);
    const Reflection ours = reflect(*translation);
    for (const ReflectedValue& member : (std430 ? ours.storageBlocks : ours.uniformBlocks).at(0).members) {
      ASSERT_TRUE(theirs.contains(member.name)) << member.name << '\n' << text;
      ASSERT_EQ(member.placement.offset, theirs.at(member.name)) << member.name << '\n' << text;
    }
  }
  glslang::FinalizeProcess();
}

}  // namespace
}  // namespace refract::test

// What the translator emulates, drawn against values worked out here or by the native driver's own implementation.

#include <gtest/gtest.h>

#include <bit>
#include <cmath>

#include "core/render/orientation.h"
#include "drawing.h"

namespace refract::test {
namespace {

constexpr std::array kTranslatedRoutes{Route::Vulkan, Route::Essl, Route::Hlsl};

Pixel pixel(int red, int green, int blue, int alpha) {
  return {static_cast<std::uint8_t>(red), static_cast<std::uint8_t>(green), static_cast<std::uint8_t>(blue),
          static_cast<std::uint8_t>(alpha)};
}

constexpr MatchRule kExactly{0, 1};

// Four quads side by side, of which the indices name the first: a base vertex of 4 * n picks quad n.
std::shared_ptr<const Mesh> fourColumns() {
  auto mesh = std::make_shared<Mesh>();
  mesh->indices = builtinMesh("quad")->indices;
  for (int column = 0; column < 4; ++column) {
    for (Vertex corner : builtinMesh("quad")->vertices) {
      corner.position[0] = (corner.position[0] + 2.0F * column - 3) / 4;
      mesh->vertices.push_back(corner);
    }
  }
  return mesh;
}

TEST(Emulation, GivesEachDrawItsNumberAndBases) {
  const Translated translation = translated({vertex(R"(#version 300 es
    #extension GL_ANGLE_multi_draw : require
    #extension GL_ANGLE_base_vertex_base_instance_shader_builtin : require
    in vec4 a_position;
    flat out ivec4 numbers;
    void main() {
      numbers = ivec4(gl_DrawID, gl_BaseVertex, gl_BaseInstance, gl_InstanceID + 16 * (gl_VertexID / 4));
      gl_Position = vec4(a_position.x, (a_position.y + float(2 * gl_InstanceID - 3)) / 4.0, 0, 1);
    })"),
                                             fragment(R"(#version 300 es
    flat in highp ivec4 numbers;
    out highp vec4 color;
    void main() { color = vec4(numbers) / 255.0; })")});
  Scene scene = sceneOfSize(8, 4);
  scene.mesh = fourColumns();
  scene.draws = {{4, 8, 0}, {2, 0, 7}, {3, 12, 100}, {1, 4, 1}};
  const Picture expected = painted(scene.size, [&](int x, int y) {
    const auto draw = std::ranges::find(scene.draws, x / 2 * 4, &Draw::baseVertex);
    if (std::cmp_greater_equal(y, draw->instances)) return Pixel{};
    return pixel(draw - scene.draws.begin(), draw->baseVertex, draw->baseInstance, y + 16 * (x / 2));
  });
  for (const Route route : kTranslatedRoutes)
    EXPECT_EQ(mismatch(drawn(translation, scene, route).upright, expected, kExactly), "") << nameOf(route);
}

TEST(Emulation, DrawsEachViewIntoItsLayer) {
  Options options;
  options.target.selectViewInVertex = true;
  const Translated translation = translated({vertex(R"(#version 300 es
    #extension GL_OVR_multiview2 : require
    layout(num_views = 3) in;
    in vec4 a_position;
    flat out int instance;
    void main() {
      instance = gl_InstanceID;
      gl_Position = vec4((a_position.x + float(2 * int(gl_ViewID_OVR) - 2)) / 3.0, (a_position.y + float(2 * instance - 1)) / 2.0, 0, 1);
    })"),
                                             fragment(R"(#version 300 es
    #extension GL_OVR_multiview2 : require
    flat in highp int instance;
    out highp vec4 color;
    void main() { color = vec4(gl_ViewID_OVR, instance, 0, 255) / 255.0; })")},
                                            options);
  Scene scene = sceneOfSize(6, 4);
  scene.draws[0].instances = 2;
  for (const Orientation orientation : kAllOrientations) {
    scene.orientation = orientation;
    const Frame frame = drawn(translation, scene);
    ASSERT_EQ(frame.otherLayers.size(), 2);
    for (int view = 0; view < 3; ++view) {
      const Picture expected =
          painted(scene.size, [&](int x, int y) { return x / 2 == view ? pixel(view, y / 2, 0, 255) : Pixel{}; });
      EXPECT_EQ(mismatch(view == 0 ? frame.upright : frame.otherLayers[view - 1], expected, kExactly), "") << view;
    }
  }
}

TEST(Emulation, CountersReturnTheValueBeforeAnIncrementAndAfterADecrement) {
  const Translated translation = translated({{"test.comp", R"(#version 310 es
    layout(local_size_x = 1) in;
    layout(binding = 1, offset = 8) uniform atomic_uint pair[2];
    layout(binding = 3) uniform atomic_uint wraps;
    layout(std430, binding = 0) buffer Seen { uint seen[5]; };
    void main() {
      seen[0] = atomicCounterIncrement(pair[0]);
      seen[1] = atomicCounter(pair[0]);
      seen[2] = atomicCounterDecrement(pair[1]);
      seen[3] = atomicCounter(pair[1]);
      seen[4] = atomicCounterDecrement(wraps);
    })"}});
  Scene scene = sceneOfSize(5, 1);
  scene.uniforms["pair"] = {10, 20};
  using Words = std::vector<std::uint32_t>;
  for (const Route route : {Route::Native, Route::Vulkan, Route::Essl, Route::Hlsl}) {
    SCOPED_TRACE(nameOf(route));
    Frame frame = drawn(translation, scene, route);
    frame.buffers["Seen"].resize(5);
    EXPECT_EQ(frame.buffers["Seen"], (Words{10, 11, 19, 19, 0xFFFFFFFF}));
    EXPECT_EQ(frame.buffers["pair"], (Words{11, 19}));
    EXPECT_EQ(frame.buffers["wraps"], Words{0xFFFFFFFF});
  }
}

TEST(Emulation, FetchesWhatEarlierDrawsLeft) {
  const Translated translation = translated({fragment(R"(
    #extension GL_EXT_shader_framebuffer_fetch_non_coherent : require
    precision highp float;
    layout(noncoherent) mediump vec4 gl_LastFragData[gl_MaxDrawBuffers];
    void main() { gl_FragColor = gl_LastFragData[0].gbra + vec4(floor(gl_FragCoord.xy), 0, 8) / 255.0; })")});
  Scene scene = sceneOfSize(12, 6);
  scene.clearColor = {0.2F, 0.4F, 0, 0};
  scene.draws.resize(3);
  const Picture expected = painted(scene.size, [](int x, int y) {
    Pixel value{51, 102, 0, 0};
    for (int draw = 0; draw < 3; ++draw) value = pixel(value[1] + x, value[2] + y, value[0], value[3] + 8);
    return value;
  });
  EXPECT_EQ(mismatch(drawn(translation, scene, Route::Essl).upright, expected, kExactly), "");
  for (const Orientation orientation : kAllOrientations) {
    scene.orientation = orientation;
    EXPECT_EQ(mismatch(drawn(translation, scene).upright, expected, kExactly), "") << describe(orientation);
  }
}

// Three draws add to each plane, and each shows what it found there.
TEST(Emulation, PixelLocalPlanesKeepTheirValuesFromDrawToDraw) {
  const auto shaderWith = [](std::string_view lone) {
    return fragment(fmt::format(R"(#version 310 es
      #extension GL_ANGLE_shader_pixel_local_storage : require
      precision highp float;
      precision highp int;
      layout(binding = 0, rgba8) uniform lowp pixelLocalANGLE bytes;
      layout(binding = 1, rgba8i) uniform lowp ipixelLocalANGLE signedBytes;
      layout(binding = 2, rgba8ui) uniform lowp upixelLocalANGLE unsignedBytes;
      layout(binding = 3, {0}) uniform highp {1}pixelLocalANGLE lone;
      layout(location = 0) out vec4 color;
      void main() {{
        ivec2 at = ivec2(gl_FragCoord.xy);
        vec4 a = pixelLocalLoadANGLE(bytes);
        ivec4 b = pixelLocalLoadANGLE(signedBytes);
        uvec4 c = pixelLocalLoadANGLE(unsignedBytes);
        {1}vec4 d = pixelLocalLoadANGLE(lone);
        color = vec4(a.y * 255.0, b.z + 128, c.w, float(d.x) / 1000.0 + float(d.y + d.w)) / 255.0;
        pixelLocalStoreANGLE(bytes, a + vec4(1, at.x, 2, 3) / 255.0);
        pixelLocalStoreANGLE(signedBytes, b + ivec4(1, 2, -5 * at.y, 3));
        pixelLocalStoreANGLE(unsignedBytes, c + uvec4(1, 2, 3, at.x + at.y));
        pixelLocalStoreANGLE(lone, d + {1}vec4(1000 * at.x, 5, 5, 5));
      }})",
                                lone, lone == "r32ui" ? "u" : ""));
  };
  Scene scene = sceneOfSize(12, 6);
  scene.draws.resize(3);
  scene.orientation = {Rotation::By90, false};
  const Picture expected =
      painted(scene.size, [](int x, int y) { return pixel(2 * x, 128 - 10 * y, 2 * (x + y), 2 * x + 1); });

  for (const std::string_view lone : {"r32f", "r32ui"}) {
    for (const std::string_view way : {"fetch", "images", "packed images"}) {
      Options options;
      options.target.pixelLocalByImages = way != "fetch";
      options.target.packPixelLocalImages = way == "packed images";
      options.target.coherentFetch = way == "fetch";
      const Translated translation = translated({shaderWith(lone)}, options);
      for (const Route route : kTranslatedRoutes)
        EXPECT_EQ(mismatch(drawn(translation, scene, route).upright, expected, kExactly), "")
            << lone << " by " << way << " on " << nameOf(route);
    }
  }
}

TEST(Emulation, BlendsByEachAdvancedEquationAsTheNativeDriverDoes) {
  const Translated translation = translated({fragment(R"(#version 320 es
    precision highp float;
    in vec2 uv;
    layout(blend_support_all_equations) out;
    layout(location = 0) out vec4 color;
    void main() { color = vec4(uv.x, fract(uv.x * 3.0 + 0.3), 0.9 - uv.y * 0.7, 1) * (0.2 + 0.8 * uv.y); })")});
  Scene scene = sceneOfSize(32, 16);
  scene.clearColor = {0.16F, 0.52F, 0.72F, 0.8F};
  const Picture unblended = drawn(translation, scene, Route::Native).upright;
  EXPECT_EQ(mismatch(drawn(translation, scene).upright, unblended, kEveryPixel), "");
  for (int i = 0; i <= static_cast<int>(BlendEquation::HslLuminosity); ++i) {
    scene.blendEquation = static_cast<BlendEquation>(i);
    SCOPED_TRACE(nameOf(*scene.blendEquation));
    const Picture native = drawn(translation, scene, Route::Native).upright;
    EXPECT_FALSE(picturesMatch(native, unblended));
    for (const Route route : {Route::Vulkan, Route::Essl})
      EXPECT_EQ(mismatch(drawn(translation, scene, route).upright, native, kEveryPixel), "") << nameOf(route);
  }
}

TEST(Emulation, TheSecondSourceWeighsWhatWasThere) {
  const Shaders spellings{fragment(R"(#extension GL_EXT_blend_func_extended : require
    void main() { gl_FragColor = vec4(0.2, 0, 0, 0); gl_SecondaryFragColorEXT = vec4(0.2, 0.4, 0.6, 0.8); })"),
                          fragment(R"(#version 300 es
    #extension GL_EXT_blend_func_extended : require
    layout(location = 0, index = 1) out highp vec4 weight;
    layout(location = 0, index = 0) out highp vec4 color;
    void main() { color = vec4(0.2, 0, 0, 0); weight = vec4(0.2, 0.4, 0.6, 0.8); })")};
  Scene scene = sceneOfSize(2, 2);
  scene.clearColor = {1, 1, 1, 1};
  const Picture expected = painted(scene.size, [](int, int) { return Pixel{102, 102, 153, 204}; });
  for (const ShaderSource& shader : spellings)
    for (const Route route : kTranslatedRoutes)
      EXPECT_EQ(mismatch(drawn(translated({shader}), scene, route).upright, expected, kEveryPixel), "")
          << nameOf(route);
}

TEST(Emulation, BroadcastsFragColorToEveryDrawBuffer) {
  const Translated translation = translated({fragment(R"(#extension GL_EXT_draw_buffers : require
    void main() {
      gl_FragColor = vec4(1, 0, 0, 1);
      if (gl_FragCoord.x < 2.0) return;
      gl_FragColor.g = 1.0;
    })")});
  const Scene scene = sceneOfSize(4, 2);
  const Picture expected = painted(scene.size, [](int x, int) { return pixel(255, x < 2 ? 0 : 255, 0, 255); });
  for (const Route route : kTranslatedRoutes) {
    const Frame frame = drawn(translation, scene, route);
    EXPECT_EQ(frame.upright, expected) << nameOf(route);
    EXPECT_EQ(frame.otherLayers, std::vector(7, expected)) << nameOf(route);
  }
}

// The picture's bytes are those of the rounded float.
TEST(Emulation, RoundsMediumAndLowPrecisionTowardZero) {
  struct Row {
    float value, medium, low;
  };
  const float tiny = std::ldexp(1.0F, -15);
  const std::vector<Row> rows{{0.1F, 1638.0F / 16384, 25.0F / 256},
                              {0.003F, 1572.0F / 524288, 0},
                              {-3, -3, -2},
                              {2049, 2048, 2},
                              {100000, 65504, 2},
                              {tiny, tiny, 0},
                              {tiny / 2, 0, 0}};
  Options options;
  options.enabledPasses = {"emulate-precision"};
  const Translated translation = translated({fragment(R"(#version 300 es
    precision highp float;
    precision highp int;
    uniform float value;
    out uvec4 bytes;
    void main() {
      mediump float medium = value;
      lowp float low = value;
      float rounded = medium;
      if (gl_FragCoord.x > 1.0) rounded = low;
      bytes = uvec4(floatBitsToUint(rounded)) >> uvec4(0, 8, 16, 24) & 255u;
    })")},
                                            options);
  Scene scene = sceneOfSize(2, 1);
  for (const Route route : {Route::Vulkan, Route::Hlsl}) {
    for (const Row& row : rows) {
      scene.uniforms["value"] = {row.value};
      const Picture picture = drawn(translation, scene, route).upright;
      EXPECT_EQ(std::bit_cast<float>(picture.at(0, 0)), row.medium) << nameOf(route) << ", mediump " << row.value;
      EXPECT_EQ(std::bit_cast<float>(picture.at(1, 0)), row.low) << nameOf(route) << ", lowp " << row.value;
    }
  }
}

// Mesa has neither kind, so each is held against the picture itself.
TEST(Emulation, RectangleAndVideoSamplersReadTheirPicture) {
  Scene scene = sceneOfSize(8, 4);
  const Picture picture = painted(scene.size, [](int x, int y) { return pixel(30 * x, 60 * y, 7, 255); });
  scene.textures["s"] = std::make_shared<Picture>(picture);
  const Translated rectangle = translated({fragment(R"(#extension GL_ARB_texture_rectangle : require
    uniform highp sampler2DRect s;
    void main() { gl_FragColor = texture2DRect(s, gl_FragCoord.xy); })")});
  const Translated video = translated({fragment(R"(#extension GL_WEBGL_video_texture : require
    uniform highp samplerVideoWEBGL s;
    varying highp vec2 uv;
    void main() { gl_FragColor = textureVideoWEBGL(s, uv); })")});
  for (const Route route : {Route::Vulkan, Route::Hlsl})
    EXPECT_EQ(mismatch(drawn(rectangle, scene, route).upright, picture, kEveryPixel), "") << nameOf(route);
  for (const Route route : kTranslatedRoutes)
    EXPECT_EQ(mismatch(drawn(video, scene, route).upright, picture, kEveryPixel), "") << nameOf(route);
  EXPECT_EQ(sharedRenderer().render(video, scene, Route::Native).failure.value().kind, FailureKind::Unsupported);
}

}  // namespace
}  // namespace refract::test

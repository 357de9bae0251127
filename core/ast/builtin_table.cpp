// Every overload of every built-in function, in the specification's order and notation.

#include <algorithm>

#include "core/ast/builtin_function.h"

namespace refract {
namespace {

using enum Builtin;
using enum Extension;
using namespace feature;

constexpr TypePattern basic(Scalar scalar, std::uint8_t rows, std::uint8_t columns = 1) {
  return {.kind = TypeKind::Vector, .scalar = scalar, .rows = rows, .columns = columns};
}
constexpr TypePattern sampler(TextureShape shape, bool shadow = false) {
  return {.kind = TypeKind::Sampler, .shape = shape, .shadow = shadow};
}
constexpr TypePattern g(TypePattern pattern) {
  pattern.anyScalar = true;
  return pattern;
}
constexpr TypePattern out(TypePattern pattern) {
  pattern.written = true;
  return pattern;
}

constexpr auto kN = TypePattern::kOneToFourN, kVectorN = TypePattern::kTwoToFourN, kVectorM = TypePattern::kTwoToFourM;
constexpr auto kF = Scalar::Float, kI = Scalar::Int, kU = Scalar::Uint, kB = Scalar::Bool;

// clang-format off
constexpr TypePattern none{};
constexpr TypePattern f1 = basic(kF, 1), vec2 = basic(kF, 2), vec3 = basic(kF, 3), vec4 = basic(kF, 4);
constexpr TypePattern i1 = basic(kI, 1), ivec2 = basic(kI, 2), ivec3 = basic(kI, 3);
constexpr TypePattern u1 = basic(kU, 1), b1 = basic(kB, 1), gvec4 = g(vec4);
constexpr TypePattern genF = basic(kF, kN), genI = basic(kI, kN), genU = basic(kU, kN), genB = basic(kB, kN);
constexpr TypePattern vec = basic(kF, kVectorN), ivec = basic(kI, kVectorN), uvec = basic(kU, kVectorN);
constexpr TypePattern bvec = basic(kB, kVectorN), otherVec = basic(kF, kVectorM);
constexpr TypePattern mat = basic(kF, kVectorN, kVectorM), transposed = basic(kF, kVectorM, kVectorN);
constexpr TypePattern square = basic(kF, kVectorN, kVectorN);
constexpr TypePattern fourOffsets{.kind = TypeKind::Vector, .scalar = kI, .rows = 2, .length = 4};
constexpr TypePattern counter{.kind = TypeKind::AtomicCounter, .scalar = kU};
constexpr TypePattern yuvStandard{.kind = TypeKind::YuvStandard, .scalar = kI};
constexpr TypePattern gplane = g({.kind = TypeKind::PixelLocal});

using enum TextureShape;
constexpr TypePattern s2D = sampler(Flat), s3D = sampler(Volume), sCube = sampler(Cube), sRect = sampler(Rectangle);
constexpr TypePattern sExternal = sampler(External), sYuv = sampler(ExternalYuv), sVideo = sampler(Video);
constexpr TypePattern g2D = g(s2D), g3D = g(s3D), gCube = g(sCube), g2DArray = g(sampler(FlatArray));
constexpr TypePattern gCubeArray = g(sampler(CubeArray)), gBuffer = g(sampler(Buffer));
constexpr TypePattern g2DMS = g(sampler(Multisample)), g2DMSArray = g(sampler(MultisampleArray));
constexpr TypePattern shadow2D = sampler(Flat, true), shadowCube = sampler(Cube, true);
constexpr TypePattern shadow2DArray = sampler(FlatArray, true), shadowCubeArray = sampler(CubeArray, true);
// clang-format on

constexpr Availability kAlways, k100 = kAlways.until(100), k300 = since(300), k310 = since(310);
constexpr Availability kExternal3 = onlyWith(OesEglImageExternalEssl3), kYuv = onlyWith(ExtYuvTarget);
constexpr Availability kShadowLod = onlyWith(ExtTextureShadowLod);

constexpr std::size_t kRoom = 600;

struct Table {
  std::array<Overload, kRoom> rows{};
  std::size_t size = 0;
  std::string_view currentName;
  Builtin currentBuiltin = Radians;
  Availability currentAvailability;

  // Starts a function; each call of the result adds an overload.
  constexpr Table& function(std::string_view name, Builtin builtin, Availability availability = kAlways) {
    currentName = name;
    currentBuiltin = builtin;
    return when(availability);
  }
  constexpr Table& when(Availability availability) {
    currentAvailability = availability;
    return *this;
  }
  constexpr Table& operator()(TypePattern result, std::initializer_list<TypePattern> parameters) {
    Overload& row = rows[size++];
    row = {currentName, currentBuiltin, static_cast<std::uint8_t>(parameters.size()), result, {}, currentAvailability};
    std::ranges::copy(parameters, row.parameters.begin());
    return *this;
  }
  // The last overload again, with one more parameter.
  constexpr Table& plus(TypePattern parameter, Stages stages = kAllStages) {
    Overload& row = rows[size] = rows[size - 1];
    row.parameters[row.parameterCount++] = parameter;
    row.availability = currentAvailability.in(stages);
    ++size;
    return *this;
  }
  constexpr Table& bias() { return plus(f1, Stage::Fragment); }

  constexpr void unary(std::string_view name, Builtin builtin, Availability availability = kAlways) {
    function(name, builtin, availability)(genF, {genF});
  }
};

// clang-format off
constexpr void addMathematics(Table& t) {
  t.unary("radians", Radians); t.unary("degrees", Degrees);
  t.unary("sin", Sin); t.unary("cos", Cos); t.unary("tan", Tan);
  t.unary("asin", Asin); t.unary("acos", Acos); t.unary("atan", Atan);
  t.function("atan", Atan2)(genF, {genF, genF});
  t.unary("sinh", Sinh, k300); t.unary("cosh", Cosh, k300); t.unary("tanh", Tanh, k300);
  t.unary("asinh", Asinh, k300); t.unary("acosh", Acosh, k300); t.unary("atanh", Atanh, k300);
  t.function("pow", Pow)(genF, {genF, genF});
  t.unary("exp", Exp); t.unary("log", Log); t.unary("exp2", Exp2); t.unary("log2", Log2);
  t.unary("sqrt", Sqrt); t.unary("inversesqrt", InverseSqrt);

  t.function("abs", Abs)(genF, {genF}).when(k300)(genI, {genI});
  t.function("sign", Sign)(genF, {genF}).when(k300)(genI, {genI});
  t.unary("floor", Floor); t.unary("ceil", Ceil); t.unary("fract", Fract);
  t.unary("trunc", Trunc, k300); t.unary("round", Round, k300); t.unary("roundEven", RoundEven, k300);
  t.function("mod", Mod)(genF, {genF, genF})(genF, {genF, f1});
  t.function("modf", Modf, k300)(genF, {genF, out(genF)});
  for (const Builtin builtin : {Min, Max})
    t.function(builtin == Min ? "min" : "max", builtin)(genF, {genF, genF})(genF, {genF, f1})
        .when(k300)(genI, {genI, genI})(genI, {genI, i1})(genU, {genU, genU})(genU, {genU, u1});
  t.function("clamp", Clamp)(genF, {genF, f1, f1})(genF, {genF, genF, genF})
      .when(k300)(genI, {genI, i1, i1})(genI, {genI, genI, genI})(genU, {genU, u1, u1})(genU, {genU, genU, genU});
  t.function("mix", Mix)(genF, {genF, genF, f1})(genF, {genF, genF, genF});
  t.function("mix", MixSelect, k300)(genF, {genF, genF, genB})
      .when(k310)(genI, {genI, genI, genB})(genU, {genU, genU, genB})(genB, {genB, genB, genB});
  t.function("step", Step)(genF, {genF, genF})(genF, {f1, genF});
  t.function("smoothstep", SmoothStep)(genF, {f1, f1, genF})(genF, {genF, genF, genF});
  t.function("isnan", IsNan, k300)(genB, {genF});
  t.function("isinf", IsInf, k300)(genB, {genF});
  t.function("floatBitsToInt", FloatBitsToInt, k300)(genI, {genF});
  t.function("floatBitsToUint", FloatBitsToUint, k300)(genU, {genF});
  t.function("intBitsToFloat", IntBitsToFloat, k300)(genF, {genI});
  t.function("uintBitsToFloat", UintBitsToFloat, k300)(genF, {genU});
  t.function("fma", Fma, kGpuShader5)(genF, {genF, genF, genF});
  t.function("frexp", Frexp, k310)(genF, {genF, out(genI)});
  t.function("ldexp", Ldexp, k310)(genF, {genF, genI});

  t.function("packSnorm2x16", PackSnorm2x16, k300)(u1, {vec2});
  t.function("packUnorm2x16", PackUnorm2x16, k300)(u1, {vec2});
  t.function("packHalf2x16", PackHalf2x16, k300)(u1, {vec2});
  t.function("packSnorm4x8", PackSnorm4x8, k310)(u1, {vec4});
  t.function("packUnorm4x8", PackUnorm4x8, k310)(u1, {vec4});
  t.function("unpackSnorm2x16", UnpackSnorm2x16, k300)(vec2, {u1});
  t.function("unpackUnorm2x16", UnpackUnorm2x16, k300)(vec2, {u1});
  t.function("unpackHalf2x16", UnpackHalf2x16, k300)(vec2, {u1});
  t.function("unpackSnorm4x8", UnpackSnorm4x8, k310)(vec4, {u1});
  t.function("unpackUnorm4x8", UnpackUnorm4x8, k310)(vec4, {u1});
}

constexpr void addVectorsAndBits(Table& t) {
  t.function("length", Length)(f1, {genF});
  t.function("distance", Distance)(f1, {genF, genF});
  t.function("dot", Dot)(f1, {genF, genF});
  t.function("cross", Cross)(vec3, {vec3, vec3});
  t.unary("normalize", Normalize);
  t.function("faceforward", FaceForward)(genF, {genF, genF, genF});
  t.function("reflect", Reflect)(genF, {genF, genF});
  t.function("refract", Refract)(genF, {genF, genF, f1});

  t.function("matrixCompMult", MatrixCompMult)(mat, {mat, mat});
  t.function("outerProduct", OuterProduct, k300)(mat, {vec, otherVec});
  t.function("transpose", Transpose, k300)(transposed, {mat});
  t.function("determinant", Determinant, k300)(f1, {square});
  t.function("inverse", Inverse, k300)(square, {square});

  const auto compare = [&t](std::string_view name, Builtin builtin) -> Table& {
    return t.function(name, builtin)(bvec, {vec, vec})(bvec, {ivec, ivec})(bvec, {uvec, uvec});
  };
  compare("lessThan", LessThan); compare("lessThanEqual", LessThanEqual);
  compare("greaterThan", GreaterThan); compare("greaterThanEqual", GreaterThanEqual);
  compare("equal", Equal)(bvec, {bvec, bvec});
  compare("notEqual", NotEqual)(bvec, {bvec, bvec});
  t.function("any", Any)(b1, {bvec});
  t.function("all", All)(b1, {bvec});
  t.function("not", Not)(bvec, {bvec});

  t.function("bitfieldExtract", BitfieldExtract, k310)(genI, {genI, i1, i1})(genU, {genU, i1, i1});
  t.function("bitfieldInsert", BitfieldInsert, k310)(genI, {genI, genI, i1, i1})(genU, {genU, genU, i1, i1});
  t.function("bitfieldReverse", BitfieldReverse, k310)(genI, {genI})(genU, {genU});
  t.function("bitCount", BitCount, k310)(genI, {genI})(genI, {genU});
  t.function("findLSB", FindLsb, k310)(genI, {genI})(genI, {genU});
  t.function("findMSB", FindMsb, k310)(genI, {genI})(genI, {genU});
  t.function("uaddCarry", UaddCarry, k310)(genU, {genU, genU, out(genU)});
  t.function("usubBorrow", UsubBorrow, k310)(genU, {genU, genU, out(genU)});
  t.function("umulExtended", UmulExtended, k310)(none, {genU, genU, out(genU), out(genU)});
  t.function("imulExtended", ImulExtended, k310)(none, {genI, genI, out(genI), out(genI)});
}

constexpr void addEssl1Textures(Table& t) {
  const Availability external = onlyWith({OesEglImageExternal, NvEglStreamConsumerExternal}).until(100);
  const Availability volume = onlyWith(OesTexture3D).until(100), rectangle = onlyWith(ArbTextureRectangle);
  const Availability vertex = k100.in(Stage::Vertex), lod = onlyWith(ExtShaderTextureLod);

  t.function("texture2D", Texture, k100)(vec4, {s2D, vec2}).bias().when(external)(vec4, {sExternal, vec2});
  t.function("texture2DProj", TextureProj, k100)(vec4, {s2D, vec3}).bias()(vec4, {s2D, vec4}).bias()
      .when(external)(vec4, {sExternal, vec3})(vec4, {sExternal, vec4});
  t.function("textureCube", Texture, k100)(vec4, {sCube, vec3}).bias();
  t.function("texture2DLod", TextureLod, vertex)(vec4, {s2D, vec2, f1});
  t.function("texture2DProjLod", TextureProjLod, vertex)(vec4, {s2D, vec3, f1})(vec4, {s2D, vec4, f1});
  t.function("textureCubeLod", TextureLod, vertex)(vec4, {sCube, vec3, f1});
  t.function("texture2DLodEXT", TextureLod, lod.in(Stage::Fragment))(vec4, {s2D, vec2, f1});
  t.function("texture2DProjLodEXT", TextureProjLod, lod.in(Stage::Fragment))
      (vec4, {s2D, vec3, f1})(vec4, {s2D, vec4, f1});
  t.function("textureCubeLodEXT", TextureLod, lod.in(Stage::Fragment))(vec4, {sCube, vec3, f1});
  t.function("texture2DGradEXT", TextureGrad, lod)(vec4, {s2D, vec2, vec2, vec2});
  t.function("texture2DProjGradEXT", TextureProjGrad, lod)
      (vec4, {s2D, vec3, vec2, vec2})(vec4, {s2D, vec4, vec2, vec2});
  t.function("textureCubeGradEXT", TextureGrad, lod)(vec4, {sCube, vec3, vec3, vec3});
  t.function("texture3D", Texture, volume)(vec4, {s3D, vec3}).bias();
  t.function("texture3DProj", TextureProj, volume)(vec4, {s3D, vec4}).bias();
  t.function("texture3DLod", TextureLod, volume)(vec4, {s3D, vec3, f1});
  t.function("texture3DProjLod", TextureProjLod, volume)(vec4, {s3D, vec4, f1});
  t.function("shadow2DEXT", Texture, onlyWith(ExtShadowSamplers))(f1, {shadow2D, vec3});
  t.function("shadow2DProjEXT", TextureProj, onlyWith(ExtShadowSamplers))(f1, {shadow2D, vec4});
  t.function("texture2DRect", Texture, rectangle)(vec4, {sRect, vec2});
  t.function("texture2DRectProj", TextureProj, rectangle)(vec4, {sRect, vec3})(vec4, {sRect, vec4});
  t.function("textureVideoWEBGL", Texture, onlyWith(WebglVideoTexture))(vec4, {sVideo, vec2});
}

// Overloads on a sampler type that needs an extension inherit that need from the type's keyword.
constexpr void addTextureLookups(Table& t) {
  t.function("texture", Texture, k300)
      (gvec4, {g2D, vec2}).bias()(gvec4, {g3D, vec3}).bias()(gvec4, {gCube, vec3}).bias()
      (gvec4, {g2DArray, vec3}).bias()(gvec4, {gCubeArray, vec4}).bias()
      (f1, {shadow2D, vec3}).bias()(f1, {shadowCube, vec4}).bias()(vec4, {sRect, vec2})(vec4, {sVideo, vec2})
      (f1, {shadow2DArray, vec4}).when(kShadowLod).bias()
      .when(k300)(f1, {shadowCubeArray, vec4, f1}).when(kShadowLod).bias()
      .when(kExternal3)(vec4, {sExternal, vec2}).bias().when(kYuv)(vec4, {sYuv, vec2}).bias();
  t.function("textureProj", TextureProj, k300)
      (gvec4, {g2D, vec3}).bias()(gvec4, {g2D, vec4}).bias()(gvec4, {g3D, vec4}).bias()(f1, {shadow2D, vec4}).bias()
      (vec4, {sRect, vec3})(vec4, {sRect, vec4})
      .when(kExternal3)(vec4, {sExternal, vec3}).bias()(vec4, {sExternal, vec4}).bias()
      .when(kYuv)(vec4, {sYuv, vec3}).bias()(vec4, {sYuv, vec4}).bias();
  t.function("textureLod", TextureLod, k300)
      (gvec4, {g2D, vec2, f1})(gvec4, {g3D, vec3, f1})(gvec4, {gCube, vec3, f1})(gvec4, {g2DArray, vec3, f1})
      (gvec4, {gCubeArray, vec4, f1})(f1, {shadow2D, vec3, f1})
      .when(kShadowLod)(f1, {shadow2DArray, vec4, f1})(f1, {shadowCube, vec4, f1})(f1, {shadowCubeArray, vec4, f1, f1});
  t.function("textureOffset", TextureOffset, k300)
      (gvec4, {g2D, vec2, ivec2}).bias()(gvec4, {g3D, vec3, ivec3}).bias()(gvec4, {g2DArray, vec3, ivec2}).bias()
      (f1, {shadow2D, vec3, ivec2}).bias().when(kShadowLod)(f1, {shadow2DArray, vec4, ivec2}).bias();
  t.function("textureProjOffset", TextureProjOffset, k300)
      (gvec4, {g2D, vec3, ivec2}).bias()(gvec4, {g2D, vec4, ivec2}).bias()(gvec4, {g3D, vec4, ivec3}).bias()
      (f1, {shadow2D, vec4, ivec2}).bias();
  t.function("textureLodOffset", TextureLodOffset, k300)
      (gvec4, {g2D, vec2, f1, ivec2})(gvec4, {g3D, vec3, f1, ivec3})(gvec4, {g2DArray, vec3, f1, ivec2})
      (f1, {shadow2D, vec3, f1, ivec2}).when(kShadowLod)(f1, {shadow2DArray, vec4, f1, ivec2});
  t.function("textureProjLod", TextureProjLod, k300)
      (gvec4, {g2D, vec3, f1})(gvec4, {g2D, vec4, f1})(gvec4, {g3D, vec4, f1})(f1, {shadow2D, vec4, f1});
  t.function("textureProjLodOffset", TextureProjLodOffset, k300)
      (gvec4, {g2D, vec3, f1, ivec2})(gvec4, {g2D, vec4, f1, ivec2})(gvec4, {g3D, vec4, f1, ivec3})
      (f1, {shadow2D, vec4, f1, ivec2});
  t.function("textureGrad", TextureGrad, k300)
      (gvec4, {g2D, vec2, vec2, vec2})(gvec4, {g3D, vec3, vec3, vec3})(gvec4, {gCube, vec3, vec3, vec3})
      (gvec4, {g2DArray, vec3, vec2, vec2})(gvec4, {gCubeArray, vec4, vec3, vec3})
      (f1, {shadow2D, vec3, vec2, vec2})(f1, {shadowCube, vec4, vec3, vec3})(f1, {shadow2DArray, vec4, vec2, vec2});
  t.function("textureGradOffset", TextureGradOffset, k300)
      (gvec4, {g2D, vec2, vec2, vec2, ivec2})(gvec4, {g3D, vec3, vec3, vec3, ivec3})
      (gvec4, {g2DArray, vec3, vec2, vec2, ivec2})
      (f1, {shadow2D, vec3, vec2, vec2, ivec2})(f1, {shadow2DArray, vec4, vec2, vec2, ivec2});
  t.function("textureProjGrad", TextureProjGrad, k300)
      (gvec4, {g2D, vec3, vec2, vec2})(gvec4, {g2D, vec4, vec2, vec2})(gvec4, {g3D, vec4, vec3, vec3})
      (f1, {shadow2D, vec4, vec2, vec2});
  t.function("textureProjGradOffset", TextureProjGradOffset, k300)
      (gvec4, {g2D, vec3, vec2, vec2, ivec2})(gvec4, {g2D, vec4, vec2, vec2, ivec2})
      (gvec4, {g3D, vec4, vec3, vec3, ivec3})(f1, {shadow2D, vec4, vec2, vec2, ivec2});
}

constexpr void addTextureQueries(Table& t) {
  t.function("textureSize", TextureSize, k300)
      (ivec2, {g2D, i1})(ivec3, {g3D, i1})(ivec2, {gCube, i1})(ivec3, {g2DArray, i1})(ivec3, {gCubeArray, i1})
      (ivec2, {shadow2D, i1})(ivec2, {shadowCube, i1})(ivec3, {shadow2DArray, i1})(ivec3, {shadowCubeArray, i1})
      (i1, {gBuffer})(ivec2, {g2DMS})(ivec3, {g2DMSArray})(ivec2, {sYuv, i1}).when(kExternal3)(ivec2, {sExternal, i1});
  t.function("textureQueryLOD", TextureQueryLod, onlyWith(ExtTextureQueryLod).in(Stage::Fragment))
      (vec2, {g2D, vec2})(vec2, {g3D, vec3})(vec2, {gCube, vec3})(vec2, {g2DArray, vec2})(vec2, {gCubeArray, vec3})
      (vec2, {shadow2D, vec2})(vec2, {shadowCube, vec3})(vec2, {shadow2DArray, vec2})(vec2, {shadowCubeArray, vec3});
  t.function("texelFetch", TexelFetch, k300)
      (gvec4, {g2D, ivec2, i1})(gvec4, {g3D, ivec3, i1})(gvec4, {g2DArray, ivec3, i1})(gvec4, {gBuffer, i1})
      (gvec4, {g2DMS, ivec2, i1})(gvec4, {g2DMSArray, ivec3, i1})(vec4, {sYuv, ivec2, i1})
      .when(kExternal3)(vec4, {sExternal, ivec2, i1});
  t.function("texelFetchOffset", TexelFetchOffset, k300)
      (gvec4, {g2D, ivec2, i1, ivec2})(gvec4, {g3D, ivec3, i1, ivec3})(gvec4, {g2DArray, ivec3, i1, ivec2});
  t.function("textureGather", TextureGather, k310)
      (gvec4, {g2D, vec2}).plus(i1)(gvec4, {g2DArray, vec3}).plus(i1)(gvec4, {gCube, vec3}).plus(i1)
      (gvec4, {gCubeArray, vec4}).plus(i1)
      (vec4, {shadow2D, vec2, f1})(vec4, {shadow2DArray, vec3, f1})(vec4, {shadowCube, vec3, f1})
      (vec4, {shadowCubeArray, vec4, f1});
  const auto gatherWith = [&t](std::string_view name, Builtin builtin, Availability when, TypePattern offset) {
    t.function(name, builtin, when)(gvec4, {g2D, vec2, offset}).plus(i1)(gvec4, {g2DArray, vec3, offset}).plus(i1)
        (vec4, {shadow2D, vec2, f1, offset})(vec4, {shadow2DArray, vec3, f1, offset});
  };
  gatherWith("textureGatherOffset", TextureGatherOffset, k310, ivec2);
  gatherWith("textureGatherOffsets", TextureGatherOffsets, kGpuShader5, fourOffsets);
  t.function("rgb_2_yuv", RgbToYuv, kYuv)(vec3, {vec3, yuvStandard});
  t.function("yuv_2_rgb", YuvToRgb, kYuv)(vec3, {vec3, yuvStandard});
}

struct ImageKind { TextureShape shape; TypePattern coordinate, size; };
constexpr std::array<ImageKind, 6> kImageKinds{{
    {Flat, ivec2, ivec2}, {Volume, ivec3, ivec3}, {Cube, ivec3, ivec2}, {FlatArray, ivec3, ivec3},
    {CubeArray, ivec3, ivec3}, {Buffer, i1, i1}}};

constexpr TypePattern image(const ImageKind& kind, Scalar scalar = kF) {
  return {.kind = TypeKind::Image, .scalar = scalar, .shape = kind.shape};
}

constexpr void addMemory(Table& t) {
  for (const ImageKind& kind : kImageKinds) t.function("imageSize", ImageSize, k310)(kind.size, {g(image(kind))});
  for (const ImageKind& kind : kImageKinds)
    t.function("imageLoad", ImageLoad, k310)(gvec4, {g(image(kind)), kind.coordinate});
  for (const ImageKind& kind : kImageKinds)
    t.function("imageStore", ImageStore, k310)(none, {g(image(kind)), kind.coordinate, gvec4});

  const auto atomic = [&t](std::string_view name, Builtin builtin, std::string_view imageName, Builtin imageBuiltin) {
    const bool compares = builtin == AtomicCompSwap;
    t.function(name, builtin, k310);
    for (const TypePattern data : {u1, i1}) compares ? t(data, {out(data), data, data}) : t(data, {out(data), data});
    t.function(imageName, imageBuiltin, kImageAtomics);
    for (const ImageKind& kind : kImageKinds) {
      for (const TypePattern data : {u1, i1, f1}) {
        if (data.scalar == kF && builtin != AtomicExchange) continue;
        const TypePattern target = image(kind, data.scalar);
        compares ? t(data, {target, kind.coordinate, data, data}) : t(data, {target, kind.coordinate, data});
      }
    }
  };
  atomic("atomicAdd", AtomicAdd, "imageAtomicAdd", ImageAtomicAdd);
  atomic("atomicMin", AtomicMin, "imageAtomicMin", ImageAtomicMin);
  atomic("atomicMax", AtomicMax, "imageAtomicMax", ImageAtomicMax);
  atomic("atomicAnd", AtomicAnd, "imageAtomicAnd", ImageAtomicAnd);
  atomic("atomicOr", AtomicOr, "imageAtomicOr", ImageAtomicOr);
  atomic("atomicXor", AtomicXor, "imageAtomicXor", ImageAtomicXor);
  atomic("atomicExchange", AtomicExchange, "imageAtomicExchange", ImageAtomicExchange);
  atomic("atomicCompSwap", AtomicCompSwap, "imageAtomicCompSwap", ImageAtomicCompSwap);

  t.function("atomicCounter", AtomicCounter, k310)(u1, {counter});
  t.function("atomicCounterIncrement", AtomicCounterIncrement, k310)(u1, {counter});
  t.function("atomicCounterDecrement", AtomicCounterDecrement, k310)(u1, {counter});
  t.function("pixelLocalLoadANGLE", PixelLocalLoad, kPixelLocal.in(Stage::Fragment))(gvec4, {gplane});
  t.function("pixelLocalStoreANGLE", PixelLocalStore, kPixelLocal.in(Stage::Fragment))(none, {gplane, gvec4});
}

constexpr void addStageFunctions(Table& t) {
  const Availability derivatives = k300.orWith(OesStandardDerivatives).in(Stage::Fragment);
  const Availability interpolation = kSampleInterpolation.in(Stage::Fragment);
  t.unary("dFdx", DFdx, derivatives); t.unary("dFdy", DFdy, derivatives); t.unary("fwidth", Fwidth, derivatives);
  t.unary("interpolateAtCentroid", InterpolateAtCentroid, interpolation);
  t.function("interpolateAtSample", InterpolateAtSample, interpolation)(genF, {genF, i1});
  t.function("interpolateAtOffset", InterpolateAtOffset, interpolation)(genF, {genF, vec2});

  t.function("barrier", Barrier, k310.in({Stage::Compute, Stage::TessControl}))(none, {});
  t.function("memoryBarrier", MemoryBarrier, k310)(none, {});
  t.function("memoryBarrierAtomicCounter", MemoryBarrierAtomicCounter, k310)(none, {});
  t.function("memoryBarrierBuffer", MemoryBarrierBuffer, k310)(none, {});
  t.function("memoryBarrierImage", MemoryBarrierImage, k310)(none, {});
  t.function("memoryBarrierShared", MemoryBarrierShared, k310.in(Stage::Compute))(none, {});
  t.function("groupMemoryBarrier", GroupMemoryBarrier, k310.in(Stage::Compute))(none, {});
  t.function("EmitVertex", EmitVertex, k310.in(Stage::Geometry))(none, {});
  t.function("EndPrimitive", EndPrimitive, k310.in(Stage::Geometry))(none, {});
  t.function("beginInvocationInterlockNV", BeginInterlock, since(Availability::kNever))(none, {});
  t.function("endInvocationInterlockNV", EndInterlock, since(Availability::kNever))(none, {});
}
// clang-format on

constexpr Table kTable = [] {
  Table table;
  addMathematics(table);
  addVectorsAndBits(table);
  addEssl1Textures(table);
  addTextureLookups(table);
  addTextureQueries(table);
  addMemory(table);
  addStageFunctions(table);
  return table;
}();

}  // namespace

std::span<const Overload> allOverloads() { return std::span(kTable.rows).first(kTable.size); }

}  // namespace refract

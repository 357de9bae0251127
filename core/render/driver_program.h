#pragma once

#include <algorithm>
#include <string>
#include <variant>
#include <vector>

#include "core/render/frame.h"
#include "core/render/render_passes.h"
#include "core/render/route.h"
#include "core/translate/reflection.h"

namespace refract {

constexpr ImageFormat eightBitFormat(Scalar scalar) {
  return scalar == Scalar::Float ? ImageFormat::Rgba8
         : scalar == Scalar::Int ? ImageFormat::Rgba8i
                                 : ImageFormat::Rgba8ui;
}

// Text for the ESSL, HLSL and native routes; words for SPIR-V.
struct StageCode {
  Stage stage = Stage::Fragment;
  std::string text;
  std::vector<std::uint32_t> words;
};

struct ColorOutput {
  ImageFormat format = ImageFormat::Rgba8;  // of four bytes, except for a buffer
  std::uint8_t components = 0;              // that the shader writes
  bool hasSecondSource = false;             // which is blended in as the weight of what was there

  Scalar scalar() const { return scalarOf(format); }

  bool operator==(const ColorOutput&) const = default;
};

// All that the driver process knows of a translation.
struct DriverProgram {
  Route route = Route::Vulkan;
  PassWiring wiring;
  std::vector<StageCode> stages;
  Reflection reflection;
  std::vector<ColorOutput> colorOutputs;  // by location; there is at least one
  bool fetches = false;                   // the fragment shader reads them too
  std::uint32_t clipDistances = 0;        // that reach the rasterizer
  bool swapIsSpecialized = false;         // see TargetOptions
  bool needsInterlock = false;
  bool viewsAreLayers = false;
  bool transposesRowMajor = false;  // by rewrite-row-major
  bool floatImagesAreUint = false;  // by rewrite-r32f-images

  // The format that the code declares an image with. Its bytes are those of the author's format in any case.
  ImageFormat declaredFormat(ImageFormat authors) const {
    return floatImagesAreUint && authors == ImageFormat::R32f ? ImageFormat::R32ui : authors;
  }

  const ReflectedStage* find(Stage stage) const {
    const auto found = std::ranges::find(reflection.stages, stage, &ReflectedStage::stage);
    return found == reflection.stages.end() ? nullptr : &*found;
  }
};

using DriverPrograms = std::vector<DriverProgram>;
std::variant<DriverPrograms, Failure> makeDriverPrograms(const RenderPasses& passes, Route route);

}  // namespace refract

#include "core/front/rules/declaration_rules.h"
#include "core/front/rules/expression_rules.h"
#include "core/front/rules/suggestions.h"

namespace refract::front {
namespace {

constexpr std::int32_t kAllBlendEquations = -1;

struct LayoutWord {
  std::string_view name;
  LayoutId id;
  Availability availability;
  std::int32_t value = 0;
};

bool takesNumber(LayoutId id) {
  return id <= LayoutId::Index || (id >= LayoutId::LocalSizeX && id <= LayoutId::NumViews);
}

std::vector<LayoutWord> listLayoutWords() {
  using enum LayoutId;
  constexpr Availability kAny;
  constexpr Availability kFragment = kAny.in(Stage::Fragment);
  constexpr Availability kEvaluation = kAny.in(Stage::TessEvaluation);
  const auto inFragment = [](Extension extension) { return onlyWith(extension).in(Stage::Fragment); };
  std::vector<LayoutWord> words{
      {"location", Location, since(300).orWith(Extension::ExtSeparateShaderObjects)},
      {"binding", Binding, since(310).orWith(Extension::AngleShaderPixelLocalStorage)},
      {"offset", Offset, since(310)},
      {"index", Index, inFragment(Extension::ExtBlendFuncExtended)},
      {"yuv", Yuv, inFragment(Extension::ExtYuvTarget)},
      {"noncoherent", NonCoherent, inFragment(Extension::ExtShaderFramebufferFetchNonCoherent)},
      {"local_size_x", LocalSizeX, kAny.in(Stage::Compute)},
      {"local_size_y", LocalSizeY, kAny.in(Stage::Compute)},
      {"local_size_z", LocalSizeZ, kAny.in(Stage::Compute)},
      {"invocations", Invocations, kAny.in(Stage::Geometry)},
      {"max_vertices", MaxVertices, kAny.in(Stage::Geometry)},
      {"vertices", Vertices, kAny.in(Stage::TessControl)},
      {"num_views", NumViews, feature::kMultiview.in(Stage::Vertex)},
      {"point_mode", PointMode, kEvaluation},
      {"early_fragment_tests", EarlyFragmentTests, since(310).in(kFragment.stages)},
      {"blend_support_all_equations", BlendSupport, feature::kAdvancedBlend.in(Stage::Fragment), kAllBlendEquations},
  };
  const auto add = [&](LayoutId id, auto first, auto last, Availability availability) {
    for (auto value = static_cast<int>(first); value <= static_cast<int>(last); ++value)
      words.push_back({nameOf(static_cast<decltype(first)>(value)), id, availability, value});
  };
  add(Packing, refract::Packing::Shared, refract::Packing::Std140, since(300));
  add(Packing, refract::Packing::Std430, refract::Packing::Std430, since(310));
  add(MatrixOrder, refract::MatrixOrder::ColumnMajor, refract::MatrixOrder::RowMajor, since(300));
  add(Format, ImageFormat::Rgba32f, ImageFormat::R32ui, since(310).orWith(Extension::AngleShaderPixelLocalStorage));
  add(Depth, DepthLayout::Any, DepthLayout::Unchanged, inFragment(Extension::ExtConservativeDepth));
  add(Primitive, refract::Primitive::Points, refract::Primitive::Isolines,
      kAny.in({Stage::Geometry, Stage::TessEvaluation}));
  add(Spacing, TessSpacing::Equal, TessSpacing::FractionalOdd, kEvaluation);
  add(Order, TessOrder::Clockwise, TessOrder::CounterClockwise, kEvaluation);
  add(BlendSupport, BlendEquation::Multiply, BlendEquation::HslLuminosity, feature::kAdvancedBlend.in(Stage::Fragment));
  return words;
}

std::pair<int, int> rangeOf(const Limits& limits, LayoutId id) {
  switch (id) {
    case LayoutId::Index: return {0, 1};
    case LayoutId::LocalSizeX: return {1, limits.maxComputeWorkGroupSize[0]};
    case LayoutId::LocalSizeY: return {1, limits.maxComputeWorkGroupSize[1]};
    case LayoutId::LocalSizeZ: return {1, limits.maxComputeWorkGroupSize[2]};
    case LayoutId::Invocations: return {1, limits.maxGeometryInvocations};
    case LayoutId::MaxVertices: return {0, limits.maxGeometryOutputVertices};
    case LayoutId::Vertices: return {1, limits.maxPatchVertices};
    case LayoutId::NumViews: return {1, limits.maxViews};
    default: return {0, 1 << 24};
  }
}

bool takesPrimitive(Stage stage, bool input, Primitive primitive) {
  using enum Primitive;
  if (stage == Stage::TessEvaluation) return primitive == Triangles || primitive >= Quads;
  return input ? primitive <= TrianglesAdjacency
               : primitive == Points || primitive == LineStrip || primitive == TriangleStrip;
}

void declareLocalSize(Context& context, const WrittenQualifiers& written, Span span) {
  std::array<std::int32_t, 3> size{1, 1, 1};
  for (const LayoutItem& item : written.layout)
    if (item.id >= LayoutId::LocalSizeX && item.id <= LayoutId::LocalSizeZ)
      size[static_cast<std::size_t>(item.id) - static_cast<std::size_t>(LayoutId::LocalSizeX)] = item.value;
  auto& declared = context.info.layout.localSize;
  if (declared[0] != kUnassigned && declared != size)
    context.error(span, "this work group size differs from the one declared earlier");
  if (const auto total = std::int64_t{size[0]} * size[1] * size[2];
      total > context.limits.maxComputeWorkGroupInvocations)
    context.error(span, "a work group of {} invocations is more than the device's {}", total,
                  context.limits.maxComputeWorkGroupInvocations);
  declared = size;
}

void declareStageLayout(Context& context, const LayoutItem& item, bool input) {
  StageLayout& layout = context.info.layout;
  const auto settle = [&]<class T>(T& setting, T unset) {
    if (setting != unset && setting != static_cast<T>(item.value))
      context.error(item.span, "'{}' contradicts an earlier layout declaration", item.name);
    else
      setting = static_cast<T>(item.value);
  };
  switch (item.id) {
    case LayoutId::Invocations: settle(layout.invocations, kUnassigned); break;
    case LayoutId::MaxVertices: settle(layout.maxVertices, kUnassigned); break;
    case LayoutId::Vertices: settle(layout.patchVertices, kUnassigned); break;
    case LayoutId::NumViews: settle(layout.viewCount, kUnassigned); break;
    case LayoutId::Spacing: settle(layout.spacing, TessSpacing::Unspecified); break;
    case LayoutId::Order: settle(layout.order, TessOrder::Unspecified); break;
    case LayoutId::PointMode: layout.pointMode = true; break;
    case LayoutId::EarlyFragmentTests: layout.earlyFragmentTests = true; break;
    case LayoutId::Primitive:
      if (takesPrimitive(context.info.stage, input, static_cast<Primitive>(item.value)))
        settle(input ? layout.inputPrimitive : layout.outputPrimitive, Primitive::Unspecified);
      else
        context.error(item.span, "'{}' cannot be the {} of a {} shader", item.name, input ? "input" : "output",
                      nameOf(context.info.stage));
      break;
    case LayoutId::BlendSupport:
      for (int equation = 0; equation <= static_cast<int>(BlendEquation::HslLuminosity); ++equation)
        if (item.value == equation || item.value == kAllBlendEquations)
          layout.blendEquations |= static_cast<BlendEquation>(equation);
      break;
    default: break;
  }
}

}  // namespace

void checkStage(Context& context) {
  const ShaderInfo& info = context.info;
  const Span span = context.source.versionSpan.known() ? context.source.versionSpan : context.source.tokens[0].span;
  if (info.stage == Stage::Compute) context.require(since(310), span, "a compute shader");
  if (info.stage == Stage::Geometry) context.require(feature::kGeometry, span, "a geometry shader");
  if (info.stage == Stage::TessControl || info.stage == Stage::TessEvaluation)
    context.require(feature::kTessellation, span, "a tessellation shader");
  if (info.invariantAll.known() && info.stage == Stage::Fragment && info.version > 100)
    context.error(info.invariantAll, "a fragment shader cannot use '#pragma STDGL invariant(all)' in {}",
                  versionName(info.version));
}

std::optional<LayoutItem> checkLayoutItem(Context& context, const Token& name, Expr value) {
  static const std::vector<LayoutWord> kWords = listLayoutWords();
  const auto word = std::ranges::find(kWords, name.text(), &LayoutWord::name);
  if (word == kWords.end()) {
    NearestName nearest(name.text());
    for (const LayoutWord& each : kWords) nearest.consider(each.name);
    nearest.suggest(context.error(name.span, "there is no layout qualifier named '{}'", name.text()), name.span);
    return std::nullopt;
  }
  if (!context.requireWord(word->availability, name) && !context.info.has(word->availability)) return std::nullopt;
  if (takesNumber(word->id) != (value != nullptr)) {
    context.error(name.span, "'{}' {}", name.text(), value ? "takes no value" : "needs a value");
    return std::nullopt;
  }
  LayoutItem item{word->id, word->value, word->name, value ? join(name.span, value->span) : name.span};
  if (item.id == LayoutId::Packing && context.info.isWebGl() && static_cast<Packing>(item.value) != Packing::Std140)
    context.error(name.span, "WebGL has no layout '{}'", name.text()).fix("write 'std140'", name.span, "std140");
  if (item.id == LayoutId::Depth && context.info.isWebGl() &&
      static_cast<DepthLayout>(item.value) == DepthLayout::Unchanged)
    context.error(name.span, "WebGL has no layout '{}'", name.text());
  if (!value) return item;

  const auto [least, most] = rangeOf(context.limits, item.id);
  item.value = least;
  if (isBroken(value)) return item;
  if (!value->is<Literal>() || !value->type->isInteger())
    context.error(value->span, "'{}' must be a whole number, written as one", name.text());
  else if (value->constant->asInt() < least || value->constant->asInt() > most)
    context.error(value->span, "'{}' must be between {} and {}", name.text(), least, most);
  else
    item.value = value->constant->asInt();
  return item;
}

void applyLayoutItem(Qualifiers& qualifiers, const LayoutItem& item) {
  switch (item.id) {
    case LayoutId::Location: qualifiers.location = item.value; break;
    case LayoutId::Binding: qualifiers.binding = item.value; break;
    case LayoutId::Offset: qualifiers.offset = item.value; break;
    case LayoutId::Index: qualifiers.index = static_cast<std::int8_t>(item.value); break;
    case LayoutId::Packing: qualifiers.packing = static_cast<Packing>(item.value); break;
    case LayoutId::MatrixOrder: qualifiers.matrixOrder = static_cast<MatrixOrder>(item.value); break;
    case LayoutId::Format: qualifiers.format = static_cast<ImageFormat>(item.value); break;
    case LayoutId::Depth: qualifiers.depth = static_cast<DepthLayout>(item.value); break;
    case LayoutId::Yuv: qualifiers.flags |= Flag::Yuv; break;
    case LayoutId::NonCoherent: qualifiers.flags |= Flag::NonCoherent; break;
    default: break;
  }
}

void declareDefaults(Context& context, const WrittenQualifiers& written, Span span) {
  using enum LayoutId;
  const Keyword storage = written.storage;
  const bool forBlocks = storage == Keyword::Uniform || storage == Keyword::Buffer;
  if (!written.find(Keyword::Layout) || (!forBlocks && storage != Keyword::In && storage != Keyword::Out) ||
      written.precision != Precision::None || !context.scopes.isGlobal()) {
    context.error(span, "these qualifiers need a type and a name");
    return;
  }
  if (forBlocks) {
    allowOnly(context, written, storage, {Packing, MatrixOrder}, "the default layout of blocks");
    if (storage == Keyword::Uniform && written.values.packing == refract::Packing::Std430)
      context.error(written.spanOf(Packing), "only storage blocks can be 'std430'");
    BlockDefaults& defaults = storage == Keyword::Uniform ? context.uniformDefaults : context.bufferDefaults;
    if (written.values.packing != refract::Packing::Unspecified) defaults.packing = written.values.packing;
    if (written.values.matrixOrder != refract::MatrixOrder::Unspecified)
      defaults.matrixOrder = written.values.matrixOrder;
    return;
  }

  const bool input = storage == Keyword::In;
  LayoutIds allowed = input ? LayoutIds{LocalSizeX, LocalSizeY, LocalSizeZ, Invocations, NumViews,
                                        Primitive,  Spacing,    Order,      PointMode,   EarlyFragmentTests}
                            : LayoutIds{MaxVertices, Vertices, BlendSupport};
  if (context.info.stage == Stage::Geometry) allowed |= Primitive;
  allowOnly(context, written, storage, allowed, input ? "the shader's input" : "the shader's output");
  for (const LayoutItem& item : written.layout)
    if (allowed.has(item.id)) declareStageLayout(context, item, input);
  if (input && context.info.stage == Stage::Compute) declareLocalSize(context, written, span);
  sizeAwaitingArrays(context);
}

}  // namespace refract::front

// The tour samples are there so that a user can watch every ordinary pass at work.

#include <gtest/gtest.h>

#include <QDir>
#include <QRegularExpression>
#include <set>

#include "core/emit/essl/essl_writer.h"
#include "views/common/analysis.h"
#include "views/common/text_file.h"
#include "views/editor/editor_tabs.h"

namespace refract::views {
namespace {

// clang-format off
const std::set<std::string_view> kBeyondTheTour{
    // These only report what an output cannot express.
    "check-hlsl-support", "check-hlsl3-support", "check-spirv-support",
    // This needs a variable with the name of a built-in function that a pass calls.
    "protect-interface-names",
    // This needs more varyings than the device has locations.
    "pack-varyings",
    // These need ESSL 3.10 or later.
    "remove-atomic-counter-builtins", "rewrite-atomic-counters", "isolate-ssbo-accesses", "split-ssbo-array-copies",
    "split-ssbo-struct-copies", "isolate-atomic-calls", "replace-bounding-box", "clamp-layer",
    // In ESSL 1.00 and 3.00, these need an extension.
    "lower-video-texture", "rewrite-pixel-local-storage", "emulate-instanced-multiview", "emulate-draw-id",
    "emulate-base-vertex-instance", "broadcast-frag-color", "replace-num-samples", "emulate-yuv-builtins",
    "replace-clip-cull-distance", "emulate-advanced-blend", "rewrite-framebuffer-fetch", "rewrite-sample-mask",
    "correct-sample-position", "correct-shading-rate", "rewrite-interpolate-at-offset",
};
// clang-format on

std::set<std::string_view> passesThatShowIn(const QString& sample) {
  ProgramText text;
  for (const QFileInfo& file : QDir(":/samples").entryInfoList({sample + ".*"})) {
    QString problem;
    text.shaders.push_back(
        {file.fileName().toStdString(), std::string(TextFile::read(file.filePath(), problem)->text())});
  }
  Options options;
  options.targets = kAllTargets;
  options.verify = true;
  const AnalysisPtr analysis = analyse(text, options);

  std::set<std::string_view> shown;
  for (const TranslatedShader& shader : std::span(analysis->translation->shaders).first(text.shaders.size()))
    for (const Target target : kAllTargets) {
      EXPECT_TRUE(target == Target::Hlsl3 || shader.run(target).result()) << shader.file->path << " " << nameOf(target);
      for (const Program* before = shader.tree; const Step& step : shader.run(target).steps) {
        if (step.snapshot != before && printSnapshot(*before).text != printSnapshot(*step.snapshot).text)
          shown.insert(step.pass->name);
        before = step.snapshot;
      }
    }
  return shown;
}

TEST(Tour, EachPassThatIsOnByDefaultVisiblyChangesSomeSample) {
  std::set<std::string_view> shown;
  for (const QString& sample : EditorTabs::sampleNames()) shown.merge(passesThatShowIn(sample));
  for (const Pass* pass : allPasses())
    if (isSwitchedOn(*pass, Options())) {
      EXPECT_NE(shown.contains(pass->name), kBeyondTheTour.contains(pass->name))
          << pass->name << " belongs either in a sample of resources/samples or in kBeyondTheTour";
    }
}

TEST(Tour, EachRemarkNamesAPassThatChangesThatSample) {
  for (const QFileInfo& file : QDir(":/samples").entryInfoList({"tour*"})) {
    const std::set<std::string_view> shown = passesThatShowIn(file.baseName());
    QString problem;
    const QString text = TextFile::read(file.filePath(), problem).value().stored;
    for (const QRegularExpressionMatch& name : QRegularExpression("[a-z]+(-[a-z0-9]+)+").globalMatch(text))
      EXPECT_TRUE(shown.contains(name.captured().toStdString())) << name.captured().toStdString();
  }
}

}  // namespace
}  // namespace refract::views

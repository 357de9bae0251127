// The picture, its inputs, and drivers that fail.

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSlider>
#include <QTreeView>

#include "views/preview/picture_view.h"
#include "views/preview/preview_panel.h"
#include "window_fixture.h"

namespace refract::views {
namespace {

class Preview : public Window {
protected:
  Previewer& previewer() const { return find<PreviewPanel>()->previewer(); }

  // Does something, and waits until the previewer has drawn what came of it.
  void andDraw(const std::function<void()>& act) const {
    const std::shared_ptr<const Frame> before = previewer().frame();
    act();
    WAIT_FOR(previewer().frame() != before && previewer().isIdle());
  }
  void pause() const {
    WAIT_FOR(previewer().frame());
    command("Pause");
    WAIT_FOR(previewer().isIdle());
  }
};

QByteArray painting(const QByteArray& declarations, const QByteArray& colour) {
  return "#version 300 es\nprecision highp float;\nout vec4 c;\n" + declarations + "\nvoid main() { c = " + colour +
         "; }\n";
}

TEST_F(Preview, TheFirstSampleSurvivesRotationOnlyWithItsPass) {
  start();
  pause();
  const Picture upright = previewer().frame()->upright;
  for (int turn = 1; turn <= 4; ++turn) {
    andDraw([&] { QTest::keyClick(editor(), Qt::Key_R, Qt::ControlModifier); });
    EXPECT_TRUE(picturesMatch(previewer().frame()->upright, upright)) << turn;
  }

  andDraw([&] { command("Rotate Surface"); });
  andDraw([&] { QTest::keyClick(find<QTreeView>("Passes"), Qt::Key_Space); });
  EXPECT_LT(matchingShare(previewer().frame()->upright, upright, 8), 0.9);
  EXPECT_NE(state().find("rewrite-derivatives is off"), std::string::npos);
  andDraw([&] { command("Reset Pass Switches"); });
  EXPECT_TRUE(picturesMatch(previewer().frame()->upright, upright));
}

TEST_F(Preview, ShowsTheSurfaceAsItLiesInMemory) {
  startWith(painting("uniform vec2 u_resolution;", "vec4(step(0.5, gl_FragCoord.xy / u_resolution), 0, 1)"));
  WAIT_FOR(previewer().frame() && previewer().isIdle());
  const QImage upright = picture();
  EXPECT_EQ(upright.pixel(0, 0), qRgb(0, 255, 0));

  command("In Memory");
  EXPECT_EQ(picture(), upright);
  andDraw([&] { command("Flip Y"); });
  EXPECT_EQ(picture(), upright.mirrored());
  andDraw([&] { command("Rotate Surface"); });
  EXPECT_EQ(picture().size(), upright.size().transposed());
  command("In Memory");
  EXPECT_EQ(picture(), upright);
}

TEST_F(Preview, DrawsOnlyWhileSomethingChanges) {
  startWith(kRed);
  WAIT_FOR(previewer().frame() && previewer().isIdle());
  EXPECT_FALSE(find<QAction>("play")->isEnabled());
  const std::shared_ptr<const Frame> still = previewer().frame();
  retype("void", "/* a comment */ void");
  command("HLSL");
  WAIT_FOR(!code("hlsl").isEmpty());
  EXPECT_TRUE(previewer().isIdle());
  EXPECT_EQ(previewer().frame(), still);

  editor()->setText(painting("uniform float u_time;", "vec4(0, min(u_time * 10.0, 1.0), 0, 1)"));
  WAIT_FOR(centre() == qRgb(0, 255, 0));
  pause();
  command("Rewind");
  WAIT_FOR(centre() == qRgb(0, 0, 0));
  command("Play");
  WAIT_FOR(centre() == qRgb(0, 255, 0));
  find<QDockWidget>("preview")->close();
  WAIT_FOR(previewer().isIdle());
}

TEST_F(Preview, KeepsDrawingAShaderThatReadsItsLastFrame) {
  startWith(
      "precision highp float;\nuniform sampler2D backbuffer;\nuniform vec2 resolution;\n"
      "void main() { gl_FragColor = vec4(texture2D(backbuffer, gl_FragCoord.xy / resolution).r + 0.25, 0, 0, 1); }\n");
  WAIT_FOR(centre() == qRgb(255, 0, 0));
}

TEST_F(Preview, FollowsTheMouse) {
  startWith(painting("uniform vec2 u_mouse, u_resolution;", "vec4(step(0.5, u_mouse / u_resolution), 0, 1)"));
  WAIT_FOR(centre() == qRgb(0, 0, 0));
  auto* view = find<PictureView>();
  QTest::mouseMove(window->windowHandle(), view->mapTo(window.get(), QPoint(5, 5)));
  WAIT_FOR(centre() == qRgb(0, 255, 0));
}

TEST_F(Preview, ReadsOutThePixelUnderThePointer) {
  startWith(painting("", "vec4(floor(gl_FragCoord.xy) / 255.0, 0.2, 1)"));
  WAIT_FOR(previewer().frame() && previewer().isIdle());
  const int row = picture().height() - 1 - 51;
  QTest::mouseMove(window->windowHandle(), find<PictureView>()->mapTo(window.get(), QPoint(102, row)));
  WAIT_FOR(label("readout") == "gl_FragCoord 102.5, 51.5 · RGBA 0.400, 0.200, 0.200, 1.000");
  command("In Memory");
  EXPECT_TRUE(label("readout").startsWith(QString("column 102, row %1 ").arg(row)));
  QTest::mouseMove(window->windowHandle(), QPoint(50, 200));
  WAIT_FOR(label("readout").isEmpty());
}

TEST_F(Preview, SaysWhyItShowsNothing) {
  startWith("void main() { oops; }");
  EXPECT_TRUE(label("previewNotice").contains("until the errors"));
  editor()->setText("void main() { discard; }");
  WAIT_FOR(label("previewNotice").contains("transparent"));
}

TEST_F(Preview, DoesNotKeepAnotherProgramsPicture) {
  startWith(kRed);
  WAIT_FOR(centre() == qRgb(255, 0, 0));
  find<EditorTabs>()->open({write("broken.frag", "oops")});
  WAIT_FOR(picture().isNull());
}

// Drivers cap single loops, so the endless one is several inside each other.
constexpr const char* kEndless = R"(uniform float never;
float spin() {
  float x = gl_FragCoord.x;
  for (int i = 0; i < 60000; ++i) for (int j = 0; j < 60000; ++j) while (never < 1.0) x = sin(x) + float(i + j);
  return x;
})";

TEST_F(Preview, AnEndlessLoopCostsOneMessageAndIsNotRetried) {
  renderer.timeout = std::chrono::seconds(3);
  startWith(painting(kEndless, "vec4(1, 0, 0, 1)"));
  WAIT_FOR(centre() == qRgb(255, 0, 0));
  retype("(1, 0", "(spin(), 0");
  WAIT_FOR(label("previewNotice").contains("stopped the driver"));
  EXPECT_EQ(centre(), qRgb(255, 0, 0));

  command("Rotate Surface");
  EXPECT_TRUE(previewer().isIdle());
  retype("spin(), 0, 0", "0, 0, 1");
  WAIT_FOR(centre() == qRgb(0, 0, 255));
  retype("(0, 0, 1", "(spin(), 0, 0");
  WAIT_FOR(label("previewNotice").contains("stopped the driver"));
  EXPECT_TRUE(previewer().isIdle());
  command("Draw Again");
  EXPECT_FALSE(previewer().isIdle());
}

TEST_F(Preview, AHungFrameGivesWayToAnEditAndToClosing) {
  renderer.timeout = std::chrono::hours(1);
  startWith(painting(kEndless, "vec4(spin(), 0, 0, 1)"));
  WAIT_FOR(label("previewNotice").contains("still working"));
  retype("spin(), 0, 0", "0, 0, 1");
  WAIT_FOR(centre() == qRgb(0, 0, 255));
  editor()->setText(painting(kEndless, "vec4(spin(), 0, 0, 1)"));
  WAIT_FOR(label("previewNotice").contains("still working"));
  window.reset();
}

TEST_F(Preview, WithoutAVulkanDriverItNamesThePackageAndTheRestWorks) {
  const QByteArray drivers = qgetenv("VK_DRIVER_FILES");
  qputenv("VK_DRIVER_FILES", path("none.json").toUtf8());
  const auto restore =
      qScopeGuard([&] { drivers.isEmpty() ? qunsetenv("VK_DRIVER_FILES") : qputenv("VK_DRIVER_FILES", drivers); });
  start();
  WAIT_FOR(label("previewNotice").contains("mesa-vulkan-drivers"));
  EXPECT_TRUE(previewer().isIdle());
  command("SPIR-V");
  WAIT_FOR(code("spirv").contains("OpDPdx"));
}

TEST_F(Preview, InputsKeepTheirValuesByName) {
  startWith(painting("uniform float red; uniform bool green; uniform float blue[2];", "vec4(red, green, blue[1], 1)"));
  command("Inputs");
  WAIT_FOR(centre() == qRgb(0, 0, 0));
  QTest::keyClick(find<QSlider>("red"), Qt::Key_End);
  WAIT_FOR(centre() == qRgb(255, 0, 0));
  EXPECT_FALSE(previewer().frame()->builtPipeline);
  find<QCheckBox>("green")->click();
  WAIT_FOR(centre() == qRgb(255, 255, 0));
  find<QLineEdit>("blue")->selectAll();
  QTest::keyClicks(find<QLineEdit>("blue"), "0, 1");
  WAIT_FOR(centre() == qRgb(255, 255, 255));
  QTest::keyClicks(find<QLineEdit>("blue"), ", 2");
  EXPECT_EQ(label("listProblem"), "There is room for 2 numbers.");

  retype("(red,", "(0,");
  WAIT_FOR(centre() == qRgb(0, 255, 255) && !find<QSlider>("red"));
  EXPECT_EQ(label("previewNotice"), "");
  retype("(0,", "(red,");
  WAIT_FOR(centre() == qRgb(255, 255, 255) && find<QDoubleSpinBox>("red"));
  EXPECT_EQ(find<QDoubleSpinBox>("red")->value(), 1);
  command("Reset");
  WAIT_FOR(centre() == qRgb(0, 0, 0));
}

TEST_F(Preview, AShadertoyFileBringsItsOwnValuesAndRanges) {
  startWith(
      "#iUniform float gain = 4.0 in {0.0, 8.0}\nvoid mainImage(out vec4 c, vec2 p) { c = vec4(gain - 3.0, gain - 7.0, "
      "0, 0); }\n");
  EXPECT_NE(state().find("Shadertoy"), std::string::npos);
  WAIT_FOR(centre() == qRgb(255, 0, 0));
  command("Inputs");
  retype("4.0", "2.0");
  WAIT_FOR(centre() == qRgb(0, 0, 0) && find<QDoubleSpinBox>("gain")->value() == 2);
  QTest::keyClick(find<QSlider>("gain"), Qt::Key_End);
  WAIT_FOR(centre() == qRgb(255, 255, 0));
}

TEST_F(Preview, TakesATextureAndAMesh) {
  QImage magenta(4, 4, QImage::Format_RGB32);
  magenta.fill(Qt::magenta);
  magenta.save(path("magenta.png"));
  startWith(painting("uniform sampler2D photo;", "texture(photo, vec2(0.5))"));
  command("Inputs");

  willEnter(write("text.png", "not a picture"));
  find<QPushButton>("photo")->click();
  WAIT_FOR(label("inputsNotice").contains("text.png"));
  willEnter(path("magenta.png"));
  find<QPushButton>("photo")->click();
  WAIT_FOR(centre() == qRgb(255, 0, 255));
  EXPECT_EQ(qAlpha(picture().pixel(0, 0)), 255);

  QTest::keyClicks(find<QComboBox>("Mesh"), "sphere");
  WAIT_FOR(qAlpha(picture().pixel(0, 0)) == 0);
  EXPECT_EQ(centre(), qRgb(255, 0, 255));
}

TEST_F(Preview, EverySampleIsCleanAndDrawsSomething) {
  start();
  for (const QString& name : EditorTabs::sampleNames() + QStringList("New")) {
    SCOPED_TRACE(name.toStdString());
    command(name);
    WAIT_FOR(editor()->analysedFile() && previewer().frame());
    EXPECT_TRUE(label("summary").startsWith("No problems")) << state();
    EXPECT_EQ(label("previewNotice"), "");
    const std::vector<Pixel>& pixels = previewer().frame()->upright.pixels;
    EXPECT_GT(std::set(pixels.begin(), pixels.end()).size(), 50U);
  }
}

}  // namespace
}  // namespace refract::views

// What the editor and the panels show as the text changes.

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QLineEdit>
#include <QTreeView>
#include <list>

#include "core/inspect/spirv_report.h"
#include "views/common/theme.h"
#include "window_fixture.h"

namespace refract::views {
namespace {

class Panels : public Window {
protected:
  bool isSquiggled(std::string_view word) const {
    const auto at = static_cast<long>(editor()->bytes().find(word));
    return editor()->send(CodeView::SCI_INDICATORVALUEAT, CodeView::ErrorSquiggle, at) != 0;
  }
  void testModelOf(const QString& view) {
    QAbstractItemModel* model = find<QTreeView>(view)->model();
    testers_.emplace_back(model, QAbstractItemModelTester::FailureReportingMode::Fatal);
  }
  QString resultOf(const QString& pass) const {
    return rowWith(find<QTreeView>("Passes"), pass).siblingAtColumn(1).data().toString();
  }

private:
  std::list<QAbstractItemModelTester> testers_;
};

TEST_F(Panels, AnErrorAppearsIsReachedByAClickAndGoes) {
  startWith(QByteArray("// é\n") + kRed);
  testModelOf("Diagnostics");
  auto* list = find<QTreeView>("Diagnostics");
  WAIT_FOR(centre() == qRgb(255, 0, 0));

  retype("0.0", "green");
  WAIT_FOR(rowWith(list, "green").isValid());
  EXPECT_EQ(rowWith(list, "green").siblingAtColumn(1).data().toString(), "shader.frag:4:28");
  EXPECT_TRUE(isSquiggled("green"));
  EXPECT_FALSE(isSquiggled("vec4"));
  EXPECT_EQ(centre(), qRgb(255, 0, 0));
  EXPECT_TRUE(label("previewNotice").contains("last good picture"));

  editor()->select(0, 0);
  click(list, rowWith(list, "green"));
  EXPECT_EQ(editor()->selectedText(), "green");
  QTest::keyClicks(editor(), "1.0");
  WAIT_FOR(centre() == qRgb(255, 255, 0));
  EXPECT_TRUE(rowWith(list, "No problems").isValid());
  EXPECT_EQ(label("previewNotice"), "");
}

TEST_F(Panels, AFixIsAppliedWithTheFilesLineEndingsAndUndoneInOneStep) {
  const QByteArray text = "void main() {\r\n  float one = 1.0;\r\n  gl_FragColor = vec4(one);\r\n}\r\n";
  startWith(text);
  auto* list = find<QTreeView>("Diagnostics");
  click(list, rowWith(list, "Fix:"));
  WAIT_FOR(centre() == qRgb(255, 255, 255));
  EXPECT_EQ(editor()->text().count('\n'), editor()->text().count("\r\n"));

  command("Undo");
  EXPECT_EQ(editor()->text(), text);
  WAIT_FOR(rowWith(list, "Fix:").isValid());
  QTest::keyClick(editor(), Qt::Key_Period, Qt::ControlModifier);
  EXPECT_TRUE(editor()->text().contains("precision"));
}

TEST_F(Panels, AFixForAnOlderTextIsNotApplied) {
  startWith("void main() { float one = 1.0; gl_FragColor = vec4(one); }");
  editor()->insertAt("// since\n", 0, 0);
  const QString text = editor()->text();
  auto* list = find<QTreeView>("Diagnostics");
  Q_EMIT list->activated(rowWith(list, "Fix:"));
  EXPECT_EQ(editor()->text(), text);
}

TEST_F(Panels, ANoteLeadsToItsOwnPlace) {
  startWith("const int twice = 1;\nconst int twice = 2;\nvoid main() {}\n");
  auto* list = find<QTreeView>("Diagnostics");
  click(list, list->model()->index(0, 0, rowWith(list, "twice")));
  EXPECT_EQ(editor()->send(CodeView::SCI_GETSELECTIONSTART), 10);
}

TEST_F(Panels, EachOutputFollowsTheTextOnlyWhileOnScreen) {
  startWith(kRed);
  int digit = 1;
  for (const auto& [title, dock, mark] :
       {std::tuple("ESSL", "essl", "gl_FragColor"), std::tuple("HLSL", "hlsl", "SV_Target"),
        std::tuple("SPIR-V", "spirv", "OpEntryPoint")}) {
    EXPECT_EQ(code(dock), "");
    command(title);
    WAIT_FOR(code(dock).contains(mark));
    const QString number = QString("%1.625").arg(++digit);
    retype(editor()->text(2).trimmed().toStdString(), "gl_FragColor = vec4(" + number + ");");
    WAIT_FOR(code(dock).contains(number));
  }
  EXPECT_FALSE(code("essl").contains("4.625"));
  EXPECT_TRUE(label("verdict", "spirv").contains("valid for Vulkan 1.1"));

  retype(";\n}", "");
  WAIT_FOR(label("panelNotice", "spirv").contains("has errors"));
  EXPECT_TRUE(code("spirv").contains("4.625"));
  command("ESSL");
  WAIT_FOR(code("essl").contains("4.625"));
  EXPECT_TRUE(label("panelNotice", "essl").contains("last text that had none"));
}

TEST_F(Panels, SavesTheSpirvAsAModule) {
  startWith(kRed);
  command("SPIR-V");
  WAIT_FOR(!code("spirv").isEmpty());
  willEnter(path("out.spv"));
  find<QAction>("saveOutput", "spirv")->trigger();

  const QByteArray bytes = read("out.spv");
  std::vector<std::uint32_t> words(bytes.size() / 4);
  std::memcpy(words.data(), bytes.data(), words.size() * 4);
  ASSERT_TRUE(inspectSpirv({words, {}}).valid);
  words.pop_back();
  EXPECT_FALSE(inspectSpirv({words, {}}).valid);
  EXPECT_NE(inspectSpirv({words, {}}).complaints, "");
}

TEST_F(Panels, AnOutputSaysWhatItCannotExpress) {
  startWith(kRed);
  command("HLSL");
  WAIT_FOR(code("hlsl").contains("ps_4_1"));
  find<QComboBox>("Shader model")->setCurrentIndex(1);
  WAIT_FOR(code("hlsl").contains("ps_3_0"));
  find<QComboBox>("Shader model")->setCurrentIndex(0);
  editor()->setText(
      "#extension GL_EXT_shader_framebuffer_fetch : require\nvoid main() { gl_FragColor = gl_LastFragData[0]; }");
  WAIT_FOR(label("panelNotice", "hlsl").contains("cannot express framebuffer fetch") && code("hlsl").isEmpty());
}

TEST_F(Panels, APassShowsAsADiffAsCodeAndAsATree) {
  start();
  testModelOf("Passes");
  testModelOf("Tree");
  EXPECT_EQ(resultOf("rewrite-derivatives"), "changed");
  EXPECT_TRUE(
      label("passSummary").startsWith(QString::fromStdString(std::string(passNamed("rewrite-derivatives")->summary))));
  WAIT_FOR(code("passes").contains("dFdx"));
  EXPECT_FALSE(code("passes").contains("exp("));
  EXPECT_GE(find<CodeView>({}, "passes")->markerFindNext(0, 1 << CodeView::AddedLine), 0);
  EXPECT_GE(find<CodeView>({}, "passes")->markerFindNext(0, 1 << CodeView::RemovedLine), 0);

  command("Code");
  WAIT_FOR(code("passes").contains("exp("));

  command("Tree");
  auto* tree = find<QTreeView>("Tree");
  WAIT_FOR(tree->isVisible());
  tree->expandAll();
  EXPECT_TRUE(rowWith(tree, "dFdy").isValid());
  retype("28.0", "77.5");
  WAIT_FOR(rowWith(tree, "77.5").isValid());
  EXPECT_TRUE(find<QTreeView>("Passes")->currentIndex().data().toString() == "rewrite-derivatives");
}

TEST_F(Panels, PassesSayWhyTheyDidNothingAndLoweringOnesAreLocked) {
  startWith(kRed);
  testModelOf("Passes");
  auto* list = find<QTreeView>("Passes");
  EXPECT_FALSE(rowWith(list, "rewrite-derivatives").isValid());
  command("All Passes");
  EXPECT_EQ(resultOf("rewrite-derivatives"), "idle");
  EXPECT_EQ(resultOf("emulate-atan2"), "off");
  EXPECT_EQ(resultOf("transform-position"), "skipped");
  click(list, rowWith(list, "transform-position"));
  EXPECT_TRUE(label("passSummary").contains("Skipped: "));
  EXPECT_FALSE(rowWith(list, "gather-default-uniforms").flags().testFlag(Qt::ItemIsUserCheckable));

  find<QComboBox>("Output", "passes")->setCurrentText("To HLSL");
  WAIT_FOR(resultOf("unfold-short-circuit-to-if") == "idle");
  EXPECT_FALSE(rowWith(list, "gather-default-uniforms").isValid());
  QTest::keyClicks(find<QLineEdit>({}, "passes"), "short-circuit");
  EXPECT_TRUE(rowWith(list, "unfold-short-circuit-to-if").isValid());
  EXPECT_FALSE(rowWith(list, "fold-expressions").isValid());
}

TEST_F(Panels, TheRulesOfWebGlCanBeChosen) {
  startWith("void main() { int i = 0; while (i < 2) ++i; gl_FragColor = vec4(i); }");
  EXPECT_TRUE(label("summary").startsWith("No problems")) << state();
  command("Rules of WebGL 1");
  WAIT_FOR(label("summary").contains("error"));
}

TEST_F(Panels, TheLayoutAndTheThemeAreRemembered) {
  start();
  const QColor dark = editor()->grab().toImage().pixelColor(editor()->width() - 30, editor()->height() / 2);
  command("Dark Theme");
  find<QDockWidget>("hlsl")->close();
  window->addDockWidget(Qt::LeftDockWidgetArea, find<QDockWidget>("diagnostics"));
  window->close();
  Themes::instance().apply(true);

  start();
  EXPECT_FALSE(find<QDockWidget>("hlsl")->isVisible());
  EXPECT_EQ(window->dockWidgetArea(find<QDockWidget>("diagnostics")), Qt::LeftDockWidgetArea);
  EXPECT_FALSE(Themes::instance().isDark());
  EXPECT_LT(dark.lightness(), 64);
  EXPECT_GT(editor()->grab().toImage().pixelColor(editor()->width() - 30, editor()->height() / 2).lightness(), 192);

  command("Reset Layout");
  EXPECT_TRUE(find<QDockWidget>("hlsl")->isVisible());
  EXPECT_EQ(window->dockWidgetArea(find<QDockWidget>("diagnostics")), Qt::BottomDockWidgetArea);
}

TEST_F(Panels, TypingIndentsBlocks) {
  startWith(kRed);
  retype("gl_FragColor", "if (true) {\ndiscard;\n}\ngl_FragColor");
  EXPECT_TRUE(editor()->text().contains("  if (true) {\n    discard;\n  }\n  gl_FragColor")) << editor()->bytes();
}

QString linkedIn(const CodeView* view) {
  QByteArray linked;
  for (long at = 0; at < view->length(); ++at)
    if (view->send(CodeView::SCI_INDICATORVALUEAT, CodeView::Linked, at) != 0) linked += view->bytes()[at];
  return QString(linked).simplified();
}

void putCaretOn(CodeView* view, std::string_view text) {
  view->setFocus();
  view->send(CodeView::SCI_GOTOPOS, static_cast<long>(view->bytes().rfind(text)));
}

TEST_F(Panels, OneSelectionLinksTheSourceAndTheOutputs) {
  write("wave.glsl", "float wave(float x) { return cos(x); }\n");
  startWith(
      "precision highp float;\n#include \"wave.glsl\"\n#define RIPPLE(x) fract(x)\nuniform float k;\n"
      "void main() { gl_FragColor = vec4(k > 0.5 ? sqrt(k) : wave(k), RIPPLE(k), 0, 1); }\n");
  command("HLSL");
  auto* hlsl = find<CodeView>({}, "hlsl");
  putCaretOn(editor(), "sqrt");  // which a pass hoists into an if
  WAIT_FOR(linkedIn(hlsl) == "sqrt(k)");
  putCaretOn(hlsl, "frac(");
  WAIT_FOR(linkedIn(editor()) == "RIPPLE(k)");

  find<EditorTabs>()->open({path("wave.glsl")});
  command("SPIR-V");
  putCaretOn(editor(), "cos");
  WAIT_FOR(linkedIn(find<CodeView>({}, "spirv")).contains("Cos"));
  EXPECT_FALSE(linkedIn(find<CodeView>({}, "spirv")).contains("OpReturn"));
  putCaretOn(find<CodeView>({}, "spirv"), "OpReturnValue");
  WAIT_FOR(linkedIn(editor()).startsWith("return cos(x)"));
}

TEST_F(Panels, TheSelectionReachesADiffAndATree) {
  start();
  putCaretOn(editor(), "normalize(vec3(-dFdx");
  WAIT_FOR(linkedIn(find<CodeView>({}, "passes")).startsWith("normalize(vec3(-"));
  command("Tree");
  auto* tree = find<QTreeView>("Tree");
  WAIT_FOR(tree->isVisible());
  putCaretOn(editor(), "reflect");
  WAIT_FOR(tree->currentIndex().data().toString().contains("reflect"));
  tree->setFocus();
  tree->setCurrentIndex(tree->model()->index(1, 0, tree->currentIndex()));
  WAIT_FOR(linkedIn(editor()) == "normal");
}

}  // namespace
}  // namespace refract::views

// The editor's own commands.

#include <QApplication>
#include <QLineEdit>
#include <QToolTip>

#include "window_fixture.h"

namespace refract::views {
namespace {

using Editing = Window;

TEST_F(Editing, FindsAndReplaces) {
  startWith("// é ab AB abc ab\n");
  QTest::keyClick(editor(), Qt::Key_H, Qt::ControlModifier);
  QTest::keyClicks(find<QLineEdit>("Find"), "ab");
  EXPECT_EQ(label("matchCount"), "1 of 4");
  QTest::keyClick(find<QLineEdit>("Find"), Qt::Key_Return, Qt::ShiftModifier);
  EXPECT_EQ(label("matchCount"), "4 of 4");
  command("Find Next");
  command("Find Next");
  EXPECT_EQ(editor()->selectedText(), "AB");

  QTest::keyClicks(find<QLineEdit>("Replace with"), "x ab");
  command("Replace");
  EXPECT_EQ(editor()->text(), "// é ab x ab abc ab\n");
  find<QAction>("wholeWords")->trigger();
  command("Replace All");
  EXPECT_EQ(editor()->text(), "// é x ab x x ab abc x ab\n");
  command("Undo");
  EXPECT_EQ(editor()->text(), "// é ab x ab abc ab\n");

  QTest::keyClick(find<QLineEdit>("Find"), Qt::Key_Escape);
  EXPECT_TRUE(editor()->hasFocus());
  EXPECT_EQ(label("matchCount"), "");
}

TEST_F(Editing, TogglesCommentsOnWholeLines) {
  const QByteArray text = "a\r\n  b\r\n\r\n    // c\r\nd";
  startWith(text);
  editor()->setSelection(1, 3, 4, 0);
  QTest::keyClick(editor(), Qt::Key_Slash, Qt::ControlModifier);
  EXPECT_EQ(editor()->text(), "a\r\n  // b\r\n\r\n  //   // c\r\nd");
  command("Toggle Comment");
  EXPECT_EQ(editor()->text(), text);
}

TEST_F(Editing, FoldsBlocksAndOpensThemForAnError) {
  startWith("void main() {\n  oops;\n}\n");
  command("Fold or Unfold All");
  EXPECT_FALSE(editor()->send(CodeView::SCI_GETLINEVISIBLE, 1));
  command("Next Diagnostic");
  EXPECT_TRUE(editor()->send(CodeView::SCI_GETLINEVISIBLE, 1));
}

TEST_F(Editing, DimsInactiveBranches) {
  startWith("#if 0\nfirst\n#else\nvoid main() {}\n#endif\n");
  const auto isDimmed = [this](std::string_view word) {
    return editor()->send(CodeView::SCI_INDICATORVALUEAT, CodeView::Dimmed,
                          static_cast<long>(editor()->bytes().find(word))) != 0;
  };
  EXPECT_TRUE(isDimmed("first"));
  EXPECT_FALSE(isDimmed("main"));
  retype("0", "1");
  WAIT_FOR(isDimmed("main") && !isDimmed("first"));
}

constexpr const char* kLamp =
    "precision highp float;\nstruct Lamp { vec4 glow; };\nuniform Lamp u_lamp;\nvoid main() {\n  HERE\n}\n";

TEST_F(Editing, CompletesNamesAndMembersInBrokenText) {
  startWith(kLamp);
  retype("HERE", "gl_FragColor = ");
  for (const char* typed : {"smoo", "(0.0, 1.0, u_l", "."}) {
    QTest::keyClicks(editor(), typed);
    WAIT_FOR(editor()->analysedFile() && editor()->isListActive());
    QTest::keyClick(editor(), Qt::Key_Tab);
  }
  EXPECT_EQ(editor()->text(4).trimmed(), "gl_FragColor = smoothstep(0.0, 1.0, u_lamp.glow");
  QTest::keyClicks(editor(), " + mix(");
  WAIT_FOR(editor()->isCallTipActive());
}

TEST_F(Editing, ExplainsANameAndGoesToItsDefinition) {
  startWith(QByteArray(kLamp).replace("HERE", "gl_FragColor = u_lamp.glow;"));
  const auto use = static_cast<long>(editor()->bytes().rfind("glow")) + 1;
  const QPoint at(editor()->send(CodeView::SCI_POINTXFROMPOSITION, 0, use),
                  editor()->send(CodeView::SCI_POINTYFROMPOSITION, 0, use) + 4);
  QHelpEvent hover(QEvent::ToolTip, at, editor()->mapToGlobal(at));
  QApplication::sendEvent(editor()->viewport(), &hover);
  WAIT_FOR(QToolTip::text().contains("highp vec4 glow"));

  QTest::mouseClick(editor()->viewport(), Qt::LeftButton, Qt::ControlModifier, at);
  WAIT_FOR(editor()->selectedText() == "glow");
  EXPECT_EQ(editor()->send(CodeView::SCI_GETSELECTIONSTART), editor()->bytes().find("glow"));
}

TEST_F(Editing, RenamesAcrossStagesOrSaysWhyNot) {
  write("x.vert", "varying vec4 tone;\nvoid main() { tone = gl_Position = vec4(1); }\n");
  start({write("x.frag", "varying lowp vec4 tone;\nvoid main() { gl_FragColor = tone; }\n")});
  editor()->setCursorPosition(0, 19);
  willEnter("float");
  command("Rename…");
  WAIT_FOR(label("fileNotice").startsWith("Cannot rename 'tone'"));

  willEnter("shade");
  command("Rename…");
  WAIT_FOR(editor()->text().count("shade") == 2);
  EXPECT_EQ(editor()->file().name(), "x.frag");
  command("Next Tab");
  EXPECT_EQ(editor()->text().count("shade"), 2);
}

}  // namespace
}  // namespace refract::views

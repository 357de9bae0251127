// The editor's own commands.

#include <QLineEdit>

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

}  // namespace
}  // namespace refract::views

// Opening, saving and closing never lose or alter text.

#include <QApplication>
#include <QDir>
#include <QTabWidget>
#include <csignal>

#include "window_fixture.h"

namespace refract::views {
namespace {

using Files = Window;

TEST_F(Files, SavingKeepsTheByteOrderMarkLineEndingsAndInvalidBytes) {
  const QByteArray head = "\xEF\xBB\xBF#version 300 es\r\n// caf\xE9 \xC3\xA9 \xFF\r\nprecision highp float;\n";
  start({write("é & <b>.frag", head + "out vec4 c;\r\nvoid main() { c = vec4(1); }")});
  EXPECT_TRUE(label("summary").startsWith("No problems")) << state();

  retype("out vec4 c;", "out vec4 c;\n// new");
  EXPECT_TRUE(window->isWindowModified());
  command("Save");
  EXPECT_EQ(read("é & <b>.frag"), head + "out vec4 c;\r\n// new\r\nvoid main() { c = vec4(1); }");
  EXPECT_FALSE(window->isWindowModified());
  EXPECT_EQ(find<QTabWidget>()->tabText(0), "é && <b>.frag");
  EXPECT_TRUE(find<QTabWidget>()->tabToolTip(0).contains("&lt;b&gt;"));
}

TEST_F(Files, AsksBeforeOverwritingWhatAnotherProgramWrote) {
  startWith(kRed);
  retype("1.0", "0.5");
  write("shader.frag", "// theirs");

  willAnswer(QMessageBox::Cancel);
  command("Save");
  EXPECT_EQ(read("shader.frag"), "// theirs");
  EXPECT_TRUE(editor()->text().contains("0.5"));

  willAnswer(QMessageBox::Yes);
  command("Save");
  EXPECT_TRUE(read("shader.frag").contains("0.5"));
}

TEST_F(Files, AsksBeforeClosingUnsavedText) {
  startWith(kRed);
  retype("1.0", "0.5");
  willAnswer(QMessageBox::Cancel);
  EXPECT_FALSE(window->close());
  willAnswer(QMessageBox::Cancel);
  command("Close");
  EXPECT_TRUE(editor()->text().contains("0.5"));

  willAnswer(QMessageBox::Save);
  command("Close");
  EXPECT_TRUE(read("shader.frag").contains("0.5"));
  EXPECT_EQ(editor()->file().name(), "untitled-1.frag");
  EXPECT_TRUE(window->close());
}

TEST_F(Files, AFailedSaveSaysSoAndKeepsTheText) {
  QDir(folder.path()).mkdir("gone");
  start({write("gone/shader.frag", kRed)});
  retype("1.0", "0.5");
  QDir(path("gone")).removeRecursively();

  willAnswer(QMessageBox::Save);
  EXPECT_FALSE(window->close());
  EXPECT_TRUE(label("fileNotice").startsWith("Cannot save")) << state();
  EXPECT_TRUE(editor()->isModified());
}

TEST_F(Files, SavesASampleUnderAChosenName) {
  start();
  const QString text = editor()->text();
  willEnter(path("mine.frag"));
  command("Save");
  EXPECT_EQ(read("mine.frag"), text.toUtf8());
  EXPECT_TRUE(window->windowTitle().startsWith("mine.frag"));
}

TEST_F(Files, NamesTheCauseWhenAFileDoesNotOpen) {
  start({path("missing.frag")});
  EXPECT_TRUE(label("fileNotice").contains("missing.frag: No such file")) << state();
  find<EditorTabs>()->open({folder.path()});
  EXPECT_TRUE(label("fileNotice").contains("not a file"));
  find<EditorTabs>()->open({write("huge.frag", QByteArray(TextFile::kLargest + 1, ' '))});
  EXPECT_TRUE(label("fileNotice").contains("larger than 16 MiB"));
}

constexpr const char* kVertex =
    "attribute vec4 a_position;\nvarying vec3 tone;\nvoid main() { tone = vec3(0, 1, 0); gl_Position = a_position; }\n";
constexpr const char* kFragment =
    "precision mediump float;\nvarying vec3 tone;\nvoid main() { gl_FragColor = vec4(tone, 1); }\n";

TEST_F(Files, SiblingsAreLinked) {
  write("x.vert", kVertex);
  start({write("x.frag", kFragment)});
  EXPECT_EQ(find<EditorTabs>()->editors().size(), 2U);
  EXPECT_EQ(editor()->file().name(), "x.frag");
  WAIT_FOR(centre() == qRgb(0, 255, 0));

  command("Next Tab");
  retype("vec3(0, 1, 0)", "vec3(0, 0, 1)");
  WAIT_FOR(centre() == qRgb(0, 0, 255));
  command("ESSL");
  WAIT_FOR(code("essl").contains("gl_Position"));
  command("Next Tab");
  WAIT_FOR(code("essl").contains("gl_FragColor"));
}

TEST_F(Files, DifferentStagesGivenTogetherAreLinkedAndEqualOnesAreNot) {
  start({write("a.vs", kVertex), write("b.frag", kFragment)});
  WAIT_FOR(centre() == qRgb(0, 255, 0));
  start({path("b.frag"), write("c.frag", kRed)});
  WAIT_FOR(centre() == qRgb(255, 0, 0));
}

TEST_F(Files, AnIncludedFileIsEditedWithinItsShader) {
  write("colour.glsl", "vec4 colour() { return vec4(0, 0, oops, 1); }\n");
  startWith("precision mediump float;\n#include \"colour.glsl\"\nvoid main() { gl_FragColor = colour(); }\n");
  command("Next Diagnostic");
  EXPECT_EQ(editor()->file().name(), "colour.glsl");
  EXPECT_EQ(editor()->selectedText(), "oops");
  retype("oops", "1");
  WAIT_FOR(centre() == qRgb(0, 0, 255));
}

TEST_F(Files, ReloadsWhatAnotherEditorSavesByRenaming) {
  startWith(kRed);
  for (const auto& [colour, expected] :
       {std::pair("0.0, 1.0, 0.0", qRgb(0, 255, 0)), std::pair("0.0, 0.0, 1.0", qRgb(0, 0, 255))}) {
    write("shader.frag", QByteArray(kRed).replace("1.0, 0.0, 0.0", colour));
    WAIT_FOR(centre() == expected);
    EXPECT_FALSE(editor()->isModified());
  }
}

TEST_F(Files, NeverReloadsOverUnsavedText) {
  startWith(kRed);
  retype("1.0", "0.25");
  write("shader.frag", "// theirs");
  WAIT_FOR(label("fileNotice").contains("Another program"));
  EXPECT_TRUE(editor()->text().contains("0.25"));
  command("Revert");
  EXPECT_EQ(editor()->text(), "// theirs");
  command("Undo");
  EXPECT_TRUE(editor()->text().contains("0.25"));
}

TEST_F(Files, FollowsAnIncludedFileAsItAppearsAndChanges) {
  startWith("#include \"colour.glsl\"\nvoid main() { gl_FragColor = COLOUR; }\n");
  write("colour.glsl", "#define COLOUR vec4(0, 1, 0, 1)\n");
  WAIT_FOR(centre() == qRgb(0, 255, 0));
  write("colour.glsl", "#define COLOUR vec4(0, 0, 1, 1)\n");
  WAIT_FOR(centre() == qRgb(0, 0, 255));
}

TEST_F(Files, RemembersRecentFiles) {
  start({write("first.frag", kRed)});
  start({write("second.frag", kRed)});
  start();
  EXPECT_EQ(EditorTabs::recentFiles(), QStringList({path("second.frag"), path("first.frag")}));
  QTest::keyClick(window.get(), Qt::Key_F, Qt::AltModifier);
  WAIT_FOR(QApplication::activePopupWidget());
  QApplication::activePopupWidget()->close();
  command(path("first.frag"));
  EXPECT_EQ(editor()->file().path, path("first.frag"));
}

class Recovery : public Window {
protected:
  QStringList drafts() const { return QDir(path("data/refract/drafts")).entryList({"*.cbor"}); }

  void typeAndDie() {
    // This is a process of its own, whose temporary folder lies in the test's.
    qputenv("XDG_DATA_HOME", QDir::temp().filePath("data").toUtf8());
    start({QDir::temp().filePath("shader.frag")});
    retype("1.0", "0.25");
    command("New");
    retype("void", "/* never saved */ void");
    WAIT_FOR(std::ranges::any_of(
        QDir(QDir::temp().filePath("data/refract/drafts")).entryInfoList({"*.cbor"}), [](const QFileInfo& draft) {
          QString problem;
          return TextFile::read(draft.filePath(), problem).value().stored.contains("never saved");
        }));
    std::raise(SIGKILL);
  }
};

TEST_F(Recovery, UnsavedTextOutlivesAKill) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  write("shader.frag", QByteArray("\xEF\xBB\xBF") + kRed);
  const QByteArray temporary = QDir::tempPath().toUtf8();
  if (!qEnvironmentVariableIsSet("REFRACT_DYING")) qputenv("TMPDIR", folder.path().toUtf8());
  qputenv("REFRACT_DYING", "1");
  EXPECT_EXIT(typeAndDie(), testing::KilledBySignal(SIGKILL), "");
  qunsetenv("REFRACT_DYING");
  qputenv("TMPDIR", temporary);

  willAnswer(QMessageBox::Cancel);
  start();
  EXPECT_TRUE(questions.value(0).contains("shader.frag, untitled-1.frag"));
  willAnswer(QMessageBox::Open);
  start();
  EXPECT_TRUE(editor()->text().contains("/* never saved */"));
  command("Previous Tab");
  command("Save");
  EXPECT_EQ(read("shader.frag"), "\xEF\xBB\xBF" + QByteArray(kRed).replace("(1.0", "(0.25"));

  willAnswer(QMessageBox::Discard);
  window->close();
  EXPECT_EQ(drafts(), QStringList());
}

TEST_F(Recovery, LeavesARunningWindowsDraftsAlone) {
  startWith(kRed);
  retype("1.0", "0.25");
  WAIT_FOR(drafts().size() == 1);
  const std::unique_ptr<MainWindow> first = std::move(window);
  start();
  window->close();
  EXPECT_EQ(drafts().size(), 1);
}

}  // namespace
}  // namespace refract::views

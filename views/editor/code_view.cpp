#include "views/editor/code_view.h"

#include <Qsci/qscilexercpp.h>

#include <QFontDatabase>

#include "views/common/theme.h"

namespace refract::views {
namespace {

using Style = QsciLexerCPP;

long toScintilla(const QColor& colour) { return colour.red() | colour.green() << 8 | colour.blue() << 16; }

int spirvStyleOf(std::string_view word) {
  if (word.starts_with("Op")) return Style::Keyword;
  if (word.starts_with('%')) return Style::Identifier;
  if (word.starts_with('"')) return Style::DoubleQuotedString;
  if (word.starts_with('=')) return Style::Operator;
  return word.find_first_of("-0123456789") == 0 ? Style::Number : Style::KeywordSet2;
}

}  // namespace

CodeView::CodeView(Syntax syntax) {
  setUtf8(true);
  setFrameShape(QFrame::NoFrame);
  setReadOnly(true);
  setTabWidth(4);
  setScrollWidth(1);
  setScrollWidthTracking(true);
  setMarginLineNumbers(kNumberMargin, true);
  setMarginWidth(1, 0);
  setExtraAscent(1);
  setExtraDescent(1);
  send(SCI_SETUNDOCOLLECTION, 0);
  send(SCI_SETMARGINLEFT, 0, 6);

  if (syntax == Syntax::Spirv) {
    connect(this, &CodeView::SCN_STYLENEEDED, this, &CodeView::styleSpirv);
  } else {
    send(SCI_SETLEXER, SCLEX_CPP);
    // Which branches of an #if are live is for the translator to say.
    SendScintilla(SCI_SETPROPERTY, "lexer.cpp.track.preprocessor", "0");
    SendScintilla(SCI_SETPROPERTY, "styling.within.preprocessor", "1");
    const Vocabulary& words = vocabularyOf(syntax);
    send(SCI_SETKEYWORDS, 0, words.keywords.c_str());
    send(SCI_SETKEYWORDS, 1, words.types.c_str());
    send(SCI_SETKEYWORDS, 3, words.builtins.c_str());
  }

  for (const int marker : {AddedLine, RemovedLine, GapLine}) markerDefine(Background, marker);
  indicatorDefine(SquigglePixmapIndicator, ErrorSquiggle);
  indicatorDefine(SquigglePixmapIndicator, WarningSquiggle);
  indicatorDefine(TextColorIndicator, Dimmed);
  for (const int box : {Linked, Found}) {
    indicatorDefine(FullBoxIndicator, box);
    setIndicatorDrawUnder(true, box);
  }

  applyTheme();
  connect(&Themes::instance(), &Themes::changed, this, &CodeView::applyTheme);
  connect(this, &CodeView::linesChanged, this, &CodeView::fitLineNumbers);
  connect(this, &CodeView::SCN_ZOOM, this, &CodeView::fitLineNumbers);
}

std::string_view CodeView::bytes() const {
  return {static_cast<const char*>(SendScintillaPtrResult(SCI_GETCHARACTERPOINTER)),
          static_cast<std::size_t>(length())};
}

void CodeView::setBytes(std::string_view text) {
  if (text == bytes()) return;
  const bool readOnly = isReadOnly();
  const int top = firstVisibleLine();
  const long left = send(SCI_GETXOFFSET);
  setReadOnly(false);
  send(SCI_CLEARALL);
  send(SCI_APPENDTEXT, static_cast<long>(text.size()), text.data());
  send(SCI_EMPTYUNDOBUFFER);
  setReadOnly(readOnly);
  setScrollWidth(static_cast<int>(left) + 1);
  setFirstVisibleLine(top);
  send(SCI_SETXOFFSET, left);
}

void CodeView::replaceRange(long begin, long end, const QByteArray& text) {
  send(SCI_SETTARGETRANGE, begin, end);
  send(SCI_REPLACETARGET, text.size(), text.constData());
}

void CodeView::mark(Indicator indicator, long begin, long end) {
  send(SCI_SETINDICATORCURRENT, indicator);
  send(SCI_INDICATORFILLRANGE, begin, end - begin);
}

void CodeView::unmark(Indicator indicator) {
  send(SCI_SETINDICATORCURRENT, indicator);
  send(SCI_INDICATORCLEARRANGE, 0, length());
}

void CodeView::bringIntoView(long position) {
  const long line = send(SCI_VISIBLEFROMDOCLINE, send(SCI_LINEFROMPOSITION, position));
  const long height = send(SCI_LINESONSCREEN);
  if (line < firstVisibleLine() || line >= firstVisibleLine() + height)
    send(SCI_SETFIRSTVISIBLELINE, std::max(0L, line - height / 3));
}

void CodeView::applyTheme() {
  const Theme& colours = theme();
  const QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
  send(SCI_STYLESETFONT, STYLE_DEFAULT, font.family().toUtf8().constData());
  send(SCI_STYLESETSIZE, STYLE_DEFAULT, std::max(font.pointSize(), 10));
  send(SCI_STYLESETFORE, STYLE_DEFAULT, toScintilla(colours.text));
  send(SCI_STYLESETBACK, STYLE_DEFAULT, toScintilla(colours.base));
  send(SCI_STYLECLEARALL);

  const auto paint = [this](const QColor& colour, std::initializer_list<int> styles) {
    for (const int style : styles) send(SCI_STYLESETFORE, style, toScintilla(colour));
  };
  paint(colours.comment, {Style::Comment, Style::CommentLine, Style::CommentDoc, Style::CommentLineDoc,
                          Style::CommentDocKeyword, Style::CommentDocKeywordError, Style::PreProcessorComment});
  paint(colours.keyword, {Style::Keyword});
  paint(colours.type, {Style::KeywordSet2});
  paint(colours.builtin, {Style::GlobalClass});
  paint(colours.number, {Style::Number});
  paint(colours.good, {Style::DoubleQuotedString});
  paint(colours.directive, {Style::PreProcessor});

  setMarginsBackgroundColor(colours.base);
  setMarginsForegroundColor(colours.dim);
  setFoldMarginColors(colours.base, colours.base);
  for (long marker = SC_MARKNUM_FOLDEREND; marker <= SC_MARKNUM_FOLDEROPEN; ++marker) {
    send(SCI_MARKERSETFORE, marker, toScintilla(colours.dim));
    send(SCI_MARKERSETBACK, marker, toScintilla(colours.base));
  }
  setCaretForegroundColor(colours.text);
  setCaretLineBackgroundColor(colours.currentLine);
  setSelectionBackgroundColor(colours.selection);
  resetSelectionForegroundColor();
  setMatchedBraceBackgroundColor(colours.selection);
  setMatchedBraceForegroundColor(colours.text);
  setUnmatchedBraceForegroundColor(colours.error);

  setCallTipsBackgroundColor(colours.hover);
  setCallTipsForegroundColor(colours.text);
  setMarkerBackgroundColor(colours.added, AddedLine);
  setMarkerBackgroundColor(colours.removed, RemovedLine);
  setMarkerBackgroundColor(colours.window, GapLine);
  setIndicatorForegroundColor(colours.error, ErrorSquiggle);
  setIndicatorForegroundColor(colours.warning, WarningSquiggle);
  setIndicatorForegroundColor(colours.dim, Dimmed);
  for (auto [box, colour] : {std::pair(Linked, colours.accent), std::pair(Found, colours.warning)}) {
    colour.setAlpha(55);
    setIndicatorForegroundColor(colour, box);
    setIndicatorOutlineColor(colour, box);
  }
  fitLineNumbers();
}

void CodeView::fitLineNumbers() { setMarginWidth(kNumberMargin, QString::number(std::max(lines(), 10)) + "0"); }

// Disassembly is words between spaces, and comments that take a whole line.
void CodeView::styleSpirv(long end) {
  const std::string_view text = bytes();
  std::size_t at = send(SCI_POSITIONFROMLINE, send(SCI_LINEFROMPOSITION, send(SCI_GETENDSTYLED)));
  send(SCI_STARTSTYLING, static_cast<long>(at));
  while (at < static_cast<std::size_t>(end)) {
    const bool comment = text[at] == ';';
    const std::size_t wordEnd = text.find_first_of(comment ? "\n" : " \n", at);
    const std::string_view word = text.substr(at, text.find_first_not_of(" \n", wordEnd) - at);
    send(SCI_SETSTYLING, static_cast<long>(word.size()), comment ? Style::CommentLine : spirvStyleOf(word));
    at += word.size();
  }
}

}  // namespace refract::views

#include "views/editor/find_bar.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <algorithm>
#include <ranges>

#include "views/common/theme.h"
#include "views/common/widgets.h"

namespace refract::views {

FindBar::FindBar() : wanted_(new QLineEdit), replacement_(new QLineEdit), count_(dimLabel()) {
  const auto startRow = [](QLineEdit* field, const QString& name) {
    field->setPlaceholderText(name);
    field->setAccessibleName(name);
    field->setFixedWidth(240);
    auto* row = new PanelBar;
    row->addWidget(field);
    return row;
  };
  const auto onTrigger = [this](QAction* action, auto command) { connect(action, &QAction::triggered, this, command); };
  const auto searchAgain = [this] { goToFirstFrom(editor_->send(CodeView::SCI_GETSELECTIONSTART)); };

  PanelBar* findRow = startRow(wanted_, tr("Find"));
  onTrigger(findRow->addButton("previousMatch", icon("up"), tr("Previous Match")), [this] { goToNext(-1); });
  onTrigger(findRow->addButton("nextMatch", icon("down"), tr("Next Match")), [this] { goToNext(1); });
  matchCase_ = findRow->addButton("matchCase", {}, tr("Aa"), tr("Tells capitals from small letters."));
  wholeWords_ = findRow->addButton("wholeWords", {}, tr("Word"), tr("Finds whole words only."));
  for (QAction* toggle : {matchCase_, wholeWords_}) {
    toggle->setCheckable(true);
    onTrigger(toggle, searchAgain);
  }
  count_->setObjectName("matchCount");
  findRow->addWidget(count_);
  findRow->addStretch();
  onTrigger(findRow->addButton("closeFind", icon("close"), tr("Stop Searching")), &FindBar::dismiss);
  connect(wanted_, &QLineEdit::textEdited, this, searchAgain);

  PanelBar* replaceRow = startRow(replacement_, tr("Replace with"));
  onTrigger(replaceRow->addButton("replace", {}, tr("Replace"), tr("Replaces this match.")), &FindBar::replaceSelected);
  onTrigger(replaceRow->addButton("replaceAll", {}, tr("Replace All"), tr("Replaces every match in this file.")),
            &FindBar::replaceAll);
  replaceRow_ = replaceRow;

  stackIn(this, {findRow, replaceRow});
  setTabOrder(wanted_, replacement_);
  hide();
}

void FindBar::setEditor(Editor* editor) {
  if (editor_) {
    editor_->disconnect(this);
    editor_->unmark(CodeView::Found);
  }
  editor_ = editor;
  connect(editor_, &CodeView::SCN_UPDATEUI, this, [this, length = -1](int updated) mutable {
    // Marking counts as a change of content too, so that alone cannot be the sign.
    if ((updated & CodeView::SC_UPDATE_SELECTION) != 0 || std::exchange(length, editor_->length()) != editor_->length())
      highlight();
  });
  highlight();
}

void FindBar::start(bool replacing) {
  const QString selected = editor_->selectedText();
  if (!selected.isEmpty() && !selected.contains('\n')) wanted_->setText(selected);
  replaceRow_->setVisible(replacing);
  show();
  wanted_->selectAll();
  wanted_->setFocus();
  highlight();
}

void FindBar::dismiss() {
  hide();
  editor_->unmark(CodeView::Found);
  editor_->setFocus();
}

void FindBar::keyPressEvent(QKeyEvent* event) {
  const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
  if (event->key() == Qt::Key_Escape)
    dismiss();
  else if (enter && replacement_->hasFocus())
    replaceSelected();
  else if (enter)
    goToNext(event->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
  else
    QWidget::keyPressEvent(event);
}

std::vector<FindBar::Match> FindBar::matches() const {
  std::vector<Match> found;
  const QByteArray wanted = wanted_->text().toUtf8();
  editor_->send(CodeView::SCI_SETSEARCHFLAGS, (matchCase_->isChecked() ? long{CodeView::SCFIND_MATCHCASE} : 0) |
                                                  (wholeWords_->isChecked() ? long{CodeView::SCFIND_WHOLEWORD} : 0));
  while (!wanted.isEmpty()) {
    editor_->send(CodeView::SCI_SETTARGETRANGE, found.empty() ? 0 : found.back().end, editor_->length());
    const long begin = editor_->send(CodeView::SCI_SEARCHINTARGET, wanted.size(), wanted.constData());
    if (begin < 0) break;
    found.push_back({begin, editor_->send(CodeView::SCI_GETTARGETEND)});
  }
  return found;
}

void FindBar::highlight() {
  if (isHidden()) return;
  constexpr std::size_t kMostMarks = 2000;
  const std::vector<Match> found = matches();
  editor_->unmark(CodeView::Found);
  for (const Match& match : found | std::views::take(kMostMarks))
    editor_->mark(CodeView::Found, match.begin, match.end);

  const auto selected = std::ranges::find(found, editor_->send(CodeView::SCI_GETSELECTIONSTART), &Match::begin);
  if (selected != found.end())
    count_->setText(tr("%1 of %2").arg(selected - found.begin() + 1).arg(found.size()));
  else
    count_->setText(wanted_->text().isEmpty() ? QString() : tr("%1 found").arg(found.size()));
}

void FindBar::goToFirstFrom(long position) {
  const std::vector<Match> found = matches();
  const auto next = std::ranges::lower_bound(found, position, {}, &Match::begin);
  if (!found.empty()) {
    const Match& match = next == found.end() ? found.front() : *next;
    editor_->select(match.begin, match.end);
  }
  highlight();
}

void FindBar::goToNext(int step) {
  const std::vector<Match> found = matches();
  if (found.empty()) return;
  const auto here = std::ranges::lower_bound(found, editor_->send(CodeView::SCI_GETSELECTIONSTART), {}, &Match::begin);
  const Match& before = here == found.begin() ? found.back() : here[-1];
  goToFirstFrom(step > 0 ? editor_->send(CodeView::SCI_GETSELECTIONEND) : before.begin);
}

void FindBar::replace(const Match& match) {
  editor_->replaceRange(match.begin, match.end, replacement_->text().toUtf8());
}

void FindBar::replaceSelected() {
  const std::vector<Match> found = matches();
  const auto selected = std::ranges::find(found, editor_->send(CodeView::SCI_GETSELECTIONSTART), &Match::begin);
  const bool onMatch = selected != found.end() && selected->end == editor_->send(CodeView::SCI_GETSELECTIONEND);
  if (onMatch) replace(*selected);
  goToFirstFrom(editor_->send(onMatch ? CodeView::SCI_GETTARGETEND : CodeView::SCI_GETSELECTIONSTART));
}

void FindBar::replaceAll() {
  const std::vector<Match> found = matches();
  editor_->beginUndoAction();
  for (const Match& match : found | std::views::reverse) replace(match);
  editor_->endUndoAction();
  highlight();
}

}  // namespace refract::views

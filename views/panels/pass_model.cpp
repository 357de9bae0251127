#include "views/panels/pass_model.h"

#include <algorithm>

#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/common/wording.h"

namespace refract::views {
namespace {

QString wordFor(Outcome outcome) {
  switch (outcome) {
    case Outcome::Changed: return PassModel::tr("changed");
    case Outcome::Idle: return PassModel::tr("idle");
    case Outcome::SwitchedOff: return PassModel::tr("off");
    case Outcome::Skipped: break;
  }
  return PassModel::tr("skipped");
}

QString sentenceFor(const Step& step) {
  switch (step.outcome) {
    case Outcome::Changed: return PassModel::tr("It changed this shader, in %1.").arg(durationOf(step.time));
    case Outcome::Idle: return PassModel::tr("It found nothing to do here.");
    case Outcome::Skipped: return PassModel::tr("Skipped: %1.").arg(toQt(step.skipReason));
    case Outcome::SwitchedOff: break;
  }
  return step.pass->role == PassRole::Corrective ? PassModel::tr("It is off, so the output may mean something else.")
                                                 : PassModel::tr("It is off.");
}

QString sentenceFor(PassRole role) {
  switch (role) {
    case PassRole::Lowering: return PassModel::tr("Always on: the output cannot be written without it.");
    case PassRole::Corrective: return PassModel::tr("Without it the output is valid, but means something else.");
    case PassRole::Safety: return PassModel::tr("A safety pass: on under the rules of WebGL.");
    case PassRole::Workaround: break;
  }
  return PassModel::tr("A workaround: a healthy driver does not need it.");
}

}  // namespace

void PassModel::show(const Subject& subject) {
  const bool otherRows = subject.target != subject_.target;
  if (otherRows) beginResetModel();
  subject_ = subject;
  if (otherRows) endResetModel();
  announceChange();
}

void PassModel::showSwitches(const Options& options) {
  options_ = options;
  announceChange();
}

void PassModel::announceChange() { Q_EMIT dataChanged(index(0, Name), index(rowCount() - 1, Result)); }

const Pass* PassModel::passAt(int row) const { return row <= 0 ? nullptr : pipelineOf(subject_.target)[row - 1]; }

const Step* PassModel::stepAt(int row) const {
  return row > 0 && subject_.analysis ? &subject_.run().steps.at(row - 1) : nullptr;
}

bool PassModel::matters(int row) const {
  const Pass* pass = passAt(row);
  if (!pass || (stepAt(row) && stepAt(row)->outcome == Outcome::Changed)) return true;
  const auto lists = [&](const auto& names) { return std::ranges::find(names, pass->name) != names.end(); };
  return lists(options_.enabledPasses) || lists(options_.disabledPasses);
}

QString PassModel::explain(int row) const {
  const Pass* pass = passAt(row);
  if (!pass) return tr("The text as it was parsed: macros are expanded, and no pass has run yet.");
  return toQt(pass->summary) + (stepAt(row) ? ' ' + sentenceFor(*stepAt(row)) : QString());
}

int PassModel::rowCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(pipelineOf(subject_.target).size()) + 1;
}

Qt::ItemFlags PassModel::flags(const QModelIndex& index) const {
  const Pass* pass = passAt(index.row());
  const bool switchable = pass && pass->role != PassRole::Lowering && index.column() == Name;
  return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsUserCheckable, switchable);
}

QVariant PassModel::data(const QModelIndex& index, int role) const {
  if (!index.isValid()) return {};
  const Pass* pass = passAt(index.row());
  const Step* step = stepAt(index.row());
  const bool changed = step && step->outcome == Outcome::Changed;

  if (role == Qt::ToolTipRole) return plainTip(explain(index.row()) + (pass ? '\n' + sentenceFor(pass->role) : ""));
  if (index.column() == Result) {
    if (role == Qt::DisplayRole && step) return wordFor(step->outcome);
    if (role != Qt::ForegroundRole || !step) return {};
    const bool missed = step->outcome == Outcome::SwitchedOff && pass->role == PassRole::Corrective;
    return changed ? theme().good : (missed ? theme().warning : theme().dim);
  }
  if (role == Qt::DisplayRole) return pass ? toQt(pass->name) : tr("parsed text");
  if (role == Qt::ForegroundRole) return matters(index.row()) ? theme().text : theme().dim;
  if (!pass) return role == Qt::DecorationRole ? icon("code", &Theme::dim) : QVariant();
  if (pass->role == PassRole::Lowering) return role == Qt::DecorationRole ? icon("lock", &Theme::dim) : QVariant();
  if (role == Qt::CheckStateRole) return static_cast<int>(isSwitchedOn(*pass, options_) ? Qt::Checked : Qt::Unchecked);
  return {};
}

bool PassModel::setData(const QModelIndex& index, const QVariant& value, int role) {
  if (role != Qt::CheckStateRole || !flags(index).testFlag(Qt::ItemIsUserCheckable)) return false;
  Q_EMIT switchWanted(passAt(index.row()), value.toInt() == Qt::Checked);
  return true;
}

}  // namespace refract::views

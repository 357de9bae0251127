#include "views/editor/siblings.h"

#include <QFileInfo>

#include "core/translate/stage_choice.h"

namespace refract::views {
namespace {

// The file itself and every sibling that it could have.
QStringList familyOf(const QString& path) {
  const QString suffix = QFileInfo(path).suffix();
  for (const QString suffixes : {"vert tesc tese geom frag", "vs tcs tes gs fs", "vsh gsh fsh"}) {
    QStringList family = suffixes.split(' ');
    if (!family.contains(suffix)) continue;
    for (QString& member : family) member.prepend(path.chopped(suffix.size()));
    return family;
  }
  return {path};
}

}  // namespace

std::optional<Stage> graphicsStageOf(const QString& path) {
  const std::optional<Stage> stage = stageFromPath(path.toStdString());
  return stage == Stage::Compute ? std::nullopt : stage;
}

bool areDistinctStages(const QStringList& paths) {
  Stages seen;
  for (const QString& path : paths) {
    const std::optional<Stage> stage = graphicsStageOf(path);
    if (!stage || seen.has(*stage)) return false;
    seen |= *stage;
  }
  return paths.size() > 1;
}

QStringList siblingsOf(const QString& path) {
  QStringList siblings = familyOf(path);
  siblings.removeIf([&](const QString& member) { return member == path || !QFileInfo::exists(member); });
  return siblings;
}

QString programNamedBy(const QString& path) { return familyOf(path).front(); }

}  // namespace refract::views

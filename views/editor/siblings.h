#pragma once

#include <QStringList>
#include <optional>

#include "core/ast/language.h"

namespace refract::views {

// Which files are stages of one program, going by their names.

std::optional<Stage> graphicsStageOf(const QString& path);
bool areDistinctStages(const QStringList& paths);

// The files on disk that differ from this one only in the stage of their suffix: x.vert for x.frag, x.vs for x.fs.
QStringList siblingsOf(const QString& path);
// The same for a file and its siblings, and for no other.
QString programNamedBy(const QString& path);

}  // namespace refract::views

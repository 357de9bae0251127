#pragma once

#include <QStackedWidget>
#include <set>
#include <vector>

#include "views/common/worker.h"
#include "views/panels/shader_panel.h"

class QLabel;
class QTreeView;

namespace refract::views {

class LinkedView;
class TreeModel;

// The shader at one point of a pipeline: as code, as a difference from the point before, or as a tree.
class SnapshotView final : public QStackedWidget {
  Q_OBJECT

public:
  enum class Form { Diff, Code, Tree };

  SnapshotView();

  // Point 0 is the parsed text, and point n follows the nth pass.
  void present(const Subject& subject, int point, Form form);
  void showLink(Span source);

Q_SIGNALS:
  void sourceChosen(refract::Span source);

private:
  using Path = std::vector<int>;  // rows, from the root
  struct Listing;

  void showListing(const Listing& listing);
  void showTree(const Subject& subject, int point);
  void say(const QString& text);

  LinkedView* code_;
  QTreeView* tree_;
  TreeModel* model_;
  QLabel* placeholder_;
  std::tuple<int, Form, Target, std::size_t> showing_{-1, Form::Diff, Target::Spirv, 0};
  bool fresh_ = true;        // the view has moved to something else, so it starts at the top
  std::set<Path> expanded_;  // outlasts edits
  Worker worker_;
};

}  // namespace refract::views

#include "views/panels/snapshot_view.h"

#include <QScrollBar>
#include <QTreeView>
#include <algorithm>
#include <map>
#include <unordered_set>

#include "core/emit/essl/essl_writer.h"
#include "core/translate/line_diff.h"
#include "views/common/widgets.h"
#include "views/panels/linked_view.h"
#include "views/panels/tree_model.h"

namespace refract::views {
namespace {

const Program* snapshotAt(const Subject& subject, int point) {
  return point == 0 ? subject.shader().tree : subject.run().steps.at(point - 1).snapshot;
}

std::vector<int> pathOf(QModelIndex index) {
  std::vector<int> path;
  for (; index.isValid(); index = index.parent()) path.insert(path.begin(), index.row());
  return path;
}

// The rows that lead to the first few nodes of that origin, and to their children.
std::set<std::vector<int>> pathsTo(const Node* root, std::uint8_t origin) {
  constexpr std::size_t kEnough = 60;
  constexpr std::size_t kDeepest = 40;
  std::set<std::vector<int>> paths;
  std::unordered_set<const Node*> seen;
  std::vector<int> path;
  const auto search = [&](const auto& self, const Node* node) -> bool {
    if (paths.size() > kEnough || path.size() > kDeepest || !seen.insert(node).second) return false;
    bool found = node->origin == origin;
    path.push_back(0);
    for (const Node* child : node->children()) {
      if (!child) continue;
      if ((node->origin != origin || node == root) && self(self, child)) found = true;
      ++path.back();
    }
    path.pop_back();
    if (found && !path.empty()) paths.insert(path);
    return found;
  };
  search(search, root);
  return paths;
}

}  // namespace

struct SnapshotView::Listing {
  struct Line {
    CodeView::Marker marker;
    bool marked = true;
    int number = 0;  // in the text after the pass; 0 if it is not there
  };

  TextOutput output;
  std::vector<Line> lines;  // only of a difference

  static Listing ofDifference(std::string_view before, const TextOutput& after) {
    constexpr std::ptrdiff_t kContext = 2;
    const std::vector<DiffLine> diff = diffLines(before, after.text);
    const auto changed = [](const DiffLine& line) { return line.change != LineChange::Kept; };
    Listing listing;
    std::map<std::uint32_t, std::optional<std::uint32_t>> moved;  // each line of `after`, if it is listed, and where
    std::uint32_t start = 0;
    int number = 0;
    for (auto line = diff.begin(); line != diff.end(); ++line) {
      const bool removed = line->change == LineChange::Removed;
      number += removed ? 0 : 1;
      const auto from = line - std::min(kContext, line - diff.begin());
      const bool listed = std::any_of(from, line + std::min(kContext + 1, diff.end() - line), changed);
      if (!removed) {
        moved[start] = listed ? std::optional<std::uint32_t>(listing.output.text.size()) : std::nullopt;
        start += line->text.size() + 1;
      }
      if (listed) {
        listing.output.text.append(line->text).push_back('\n');
        listing.lines.push_back(
            {removed ? CodeView::RemovedLine : CodeView::AddedLine, changed(*line), removed ? 0 : number});
      } else if (listing.lines.empty() || listing.lines.back().marker != CodeView::GapLine) {
        listing.output.text += "…\n";
        listing.lines.push_back({CodeView::GapLine});
      }
    }
    for (const Mapping& stretch : after.map) {
      const auto [lineStart, listedAt] = *std::prev(moved.upper_bound(stretch.begin));
      const bool onOneLine = stretch.end <= after.text.find('\n', stretch.begin);
      if (listedAt && onOneLine)
        listing.output.map.push_back(
            {stretch.begin - lineStart + *listedAt, stretch.end - lineStart + *listedAt, stretch.source});
    }
    return std::ranges::any_of(diff, changed) ? listing : Listing{};
  }
};

SnapshotView::SnapshotView()
    : code_(new LinkedView(Syntax::Glsl)), tree_(new QTreeView), model_(new TreeModel(this)), placeholder_(dimLabel()) {
  code_->setAccessibleName(tr("Snapshot"));
  code_->setWrapMode(CodeView::WrapWhitespace);
  code_->setWrapIndentMode(CodeView::WrapIndentIndented);
  tree_->setAccessibleName(tr("Tree"));
  tree_->setModel(model_);
  tree_->setHeaderHidden(true);
  tree_->setUniformRowHeights(true);
  tree_->setIndentation(14);
  placeholder_->setAlignment(Qt::AlignCenter);
  placeholder_->setWordWrap(true);
  addWidget(placeholder_);
  addWidget(code_);
  addWidget(tree_);
  connect(code_, &LinkedView::sourceChosen, this, &SnapshotView::sourceChosen);
  connect(tree_->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& index) {
    if (index.isValid() && tree_->hasFocus()) Q_EMIT sourceChosen(model_->nodeAt(index)->span);
  });
  connect(tree_, &QTreeView::expanded, this, [this](const QModelIndex& index) { expanded_.insert(pathOf(index)); });
  connect(tree_, &QTreeView::collapsed, this, [this](const QModelIndex& index) { expanded_.erase(pathOf(index)); });
}

void SnapshotView::showLink(Span source) {
  code_->showLink(source);
  if (currentWidget() == tree_ && !tree_->hasFocus() && source.known())
    tree_->setCurrentIndex(model_->indexFrom(source));
}

void SnapshotView::say(const QString& text) {
  placeholder_->setText(text);
  setCurrentWidget(placeholder_);
}

void SnapshotView::present(const Subject& subject, int point, Form form) {
  worker_.cancel();
  const std::tuple now(point, form, subject.target, subject.index);
  fresh_ = std::exchange(showing_, now) != now || fresh_;
  if (!subject.analysis) {
    say({});
  } else if (form == Form::Tree) {
    showTree(subject, point);
  } else if (form == Form::Code || point == 0) {
    worker_.run([subject, point] { return Listing{printSnapshot(*snapshotAt(subject, point)), {}}; },
                [this](const Listing& listing) { showListing(listing); });
  } else if (snapshotAt(subject, point) == snapshotAt(subject, point - 1)) {
    say(tr("The shader is the same before and after this pass."));
  } else {
    worker_.run(
        [subject, point] {
          return Listing::ofDifference(printSnapshot(*snapshotAt(subject, point - 1)).text,
                                       printSnapshot(*snapshotAt(subject, point)));
        },
        [this](const Listing& listing) { showListing(listing); });
  }
}

void SnapshotView::showListing(const Listing& listing) {
  if (listing.output.text.empty()) {
    say(tr("This pass changed the tree in a way that does not show in the code."));
    return;
  }
  code_->showOutput(listing.output);
  code_->markerDeleteAll();
  code_->clearMarginText();
  code_->setMarginType(CodeView::kNumberMargin,
                       listing.lines.empty() ? CodeView::NumberMargin : CodeView::TextMarginRightJustified);
  if (!listing.lines.empty()) code_->setMarginWidth(CodeView::kNumberMargin, "00000");
  for (int row = 0; const Listing::Line& line : listing.lines) {
    QString margin = line.number == 0 ? QString() : QString::number(line.number);
    if (line.marked) code_->markerAdd(row, line.marker);
    if (line.marked && line.marker != CodeView::GapLine) margin = line.marker == CodeView::AddedLine ? "+" : "−";
    code_->setMarginText(row++, margin, CodeView::STYLE_LINENUMBER);
  }
  if (std::exchange(fresh_, false)) code_->send(CodeView::SCI_DOCUMENTSTART);
  setCurrentWidget(code_);
}

void SnapshotView::showTree(const Subject& subject, int point) {
  const auto origin = static_cast<std::uint8_t>(point);
  const bool searches = fresh_ && point > 0 && snapshotAt(subject, point) != snapshotAt(subject, point - 1);
  worker_.run([=] { return searches ? pathsTo(snapshotAt(subject, point), origin) : std::set<Path>(); },
              [=, this](const std::set<Path>& toChanges) {
                const int scrolled = tree_->verticalScrollBar()->value();
                model_->show(subject.analysis->translation, snapshotAt(subject, point), origin);
                const auto indexAt = [this](const Path& path) {
                  QModelIndex index;
                  for (const int row : path)
                    if (index = model_->index(row, 0, index); !index.isValid()) break;
                  return index;
                };
                for (const Path& path : std::exchange(expanded_, {}))
                  if (!searches) tree_->expand(indexAt(path));
                for (const Path& path : toChanges) tree_->expand(indexAt(path));
                setCurrentWidget(tree_);
                tree_->doItemsLayout();
                if (toChanges.empty())
                  tree_->verticalScrollBar()->setValue(scrolled);
                else
                  tree_->scrollTo(indexAt(*toChanges.begin()), QTreeView::PositionAtTop);
                fresh_ = false;
              });
}

}  // namespace refract::views

#include "views/panels/tree_model.h"

#include <algorithm>

#include "core/translate/tree_dump.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"

namespace refract::views {

void TreeModel::show(std::shared_ptr<const Translation> owner, const Program* program, std::uint8_t marked) {
  beginResetModel();
  owner_ = std::move(owner);
  marked_ = marked;
  places_.assign(1, {.node = program});
  endResetModel();
}

TreeModel::Place& TreeModel::placeAt(const QModelIndex& index) const {
  return index.isValid() ? *static_cast<Place*>(index.internalPointer()) : places_.front();
}

const std::vector<TreeModel::Place*>& TreeModel::childrenOf(Place& place) const {
  if (!place.node || !place.children.empty()) return place.children;
  for (std::size_t i = 0; i < place.node->childCount; ++i)
    if (const Node* child = place.node->children()[i]) {
      const int row = static_cast<int>(place.children.size());
      place.children.push_back(&places_.emplace_back(Place{child, &place, row, roleOf(*place.node, i)}));
    }
  return place.children;
}

QModelIndex TreeModel::indexFrom(Span source) const {
  constexpr int kDeepest = 200;  // a view lays out every level above the one that it shows
  Place* place = &places_.front();
  for (int depth = 0; depth < kDeepest && place->node && place->node->span != source; ++depth) {
    const std::vector<Place*>& children = childrenOf(*place);
    const auto inner =
        std::ranges::find_if(children, [&](const Place* child) { return child->node->span.contains(source); });
    if (inner == children.end()) break;
    place = *inner;
  }
  return place->parent ? createIndex(place->row, 0, place) : QModelIndex();
}

QModelIndex TreeModel::index(int row, int column, const QModelIndex& parent) const {
  return hasIndex(row, column, parent) ? createIndex(row, column, childrenOf(placeAt(parent))[row]) : QModelIndex();
}

QModelIndex TreeModel::parent(const QModelIndex& child) const {
  Place* above = placeAt(child).parent;
  return above && above->parent ? createIndex(above->row, 0, above) : QModelIndex();
}

int TreeModel::rowCount(const QModelIndex& parent) const {
  return static_cast<int>(childrenOf(placeAt(parent)).size());
}

QVariant TreeModel::data(const QModelIndex& index, int role) const {
  if (!index.isValid()) return {};
  const Place& place = placeAt(index);
  if (role == Qt::DisplayRole) return (place.role.empty() ? "" : toQt(place.role) + ": ") + toQt(labelOf(*place.node));
  if (role == Qt::BackgroundRole && marked_ != Node::kAuthor && place.node->origin == marked_) return theme().added;
  return {};
}

}  // namespace refract::views

#pragma once

#include <QAbstractItemModel>
#include <deque>
#include <memory>

#include "core/translate/translation.h"

namespace refract::views {

// A snapshot as rows. A node may stand in several places, so a row is a place, made when a view first asks for it.
class TreeModel final : public QAbstractItemModel {
public:
  using QAbstractItemModel::QAbstractItemModel;

  // Nodes whose origin is `marked` stand out, unless that is the author. `program` may be null.
  void show(std::shared_ptr<const Translation> owner, const Program* program, std::uint8_t marked);
  const Node* nodeAt(const QModelIndex& index) const { return placeAt(index).node; }

  QModelIndex indexFrom(Span source) const;  // the innermost place whose span holds it

  QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
  QModelIndex parent(const QModelIndex& child) const override;
  int rowCount(const QModelIndex& parent = {}) const override;
  int columnCount(const QModelIndex& /*parent*/ = {}) const override { return 1; }
  QVariant data(const QModelIndex& index, int role) const override;

private:
  struct Place {
    const Node* node = nullptr;
    Place* parent = nullptr;
    int row = 0;
    std::string_view role{};
    std::vector<Place*> children{};
  };

  Place& placeAt(const QModelIndex& index) const;
  const std::vector<Place*>& childrenOf(Place& place) const;

  std::shared_ptr<const Translation> owner_;
  std::uint8_t marked_ = Node::kAuthor;
  mutable std::deque<Place> places_{Place{}};  // the first is the root
};

}  // namespace refract::views

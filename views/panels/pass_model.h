#pragma once

#include <QAbstractTableModel>

#include "views/panels/shader_panel.h"

namespace refract::views {

// One pipeline, a row for each point in it: row 0 is the parsed text and row n the nth pass. The rows stay put while
// the text changes, and with them a view's selection.
class PassModel final : public QAbstractTableModel {
  Q_OBJECT

public:
  enum Column { Name, Result, ColumnCount };

  using QAbstractTableModel::QAbstractTableModel;

  void show(const Subject& subject);
  void showSwitches(const Options& options);

  const Pass* passAt(int row) const;  // null for row 0
  // Whether the pass changed the shader, or the user has moved its switch.
  bool matters(int row) const;
  QString explain(int row) const;

  int rowCount(const QModelIndex& parent = {}) const override;
  int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
  Qt::ItemFlags flags(const QModelIndex& index) const override;
  QVariant data(const QModelIndex& index, int role) const override;
  bool setData(const QModelIndex& index, const QVariant& value, int role) override;

Q_SIGNALS:
  void switchWanted(const refract::Pass* pass, bool on);

private:
  const Step* stepAt(int row) const;
  void announceChange();

  Subject subject_;
  Options options_;
};

}  // namespace refract::views

#pragma once

#include <QByteArray>

#include "views/common/worker.h"
#include "views/panels/shader_panel.h"

class QLabel;

namespace refract::views {

class LinkedView;

// The ESSL, the HLSL, or the SPIR-V as SPIRV-Tools disassembles and judges it.
class OutputPanel final : public ShaderPanel {
public:
  explicit OutputPanel(Target target);

private:
  struct Printed;

  static Printed print(const Subject& subject);
  void showSubject() override;
  void showLink(Span source) override;
  void showPrinted(const Printed& printed);
  void askToSave();

  LinkedView* code_;
  QLabel* caption_;
  Notice* verdict_;
  QByteArray file_;  // what saving writes
  Worker worker_;
};

}  // namespace refract::views

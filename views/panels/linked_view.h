#pragma once

#include "core/emit/output.h"
#include "views/editor/code_view.h"

namespace refract::views {

// Generated code that knows which source each stretch of it came from.
class LinkedView final : public CodeView {
  Q_OBJECT

public:
  explicit LinkedView(Syntax syntax);

  void showOutput(const TextOutput& output);
  // Highlights what came from there, in this output and in those that follow it.
  void showLink(Span source);

Q_SIGNALS:
  void sourceChosen(refract::Span source);

private:
  std::vector<Mapping> map_;
  Span link_;
};

}  // namespace refract::views

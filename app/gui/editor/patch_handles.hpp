#pragma once

#include "app/gui/editor/rules_form.hpp"
#include "app/gui/view/strip.hpp"

namespace courselab::gui {

/// Patching the selected segment: handles on the canvas, and switches in the inspector.
class PatchHandles {
 public:
  PatchHandles(Session& session, RulesForm& form) : session_(session), form_(form) {}

  void drawHandles(const Strip& canvas);
  void drawSwitches();

  /// The segment that would be patched, if there is one.
  std::optional<std::size_t> segment() const;
  bool isOn(DrawRole roll) const;
  void toggle(DrawRole roll);

 private:
  struct Handle {
    DrawRole role;
    std::string_view key;
    ImVec2 centre;
    bool upright;
  };

  void drawHandle(const Strip& canvas, const Handle& handle);

  Session& session_;
  RulesForm& form_;
  /// As the drag began, since the canvas may rescale under it.
  double startMeasure_ = 0;
  double metresPerPixel_ = 0;
};

}  // namespace courselab::gui

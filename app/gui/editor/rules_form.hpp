#pragma once

#include "app/gui/shell/session.hpp"

namespace courselab::gui {

/// Fields and gestures over a draft of the rules. A change that makes sense shows at once, and becomes one undo step
/// when the gesture ends; one that does not is explained and dropped.
class RulesForm {
 public:
  explicit RulesForm(Session& session) : session_(session) {}

  /// Before the frame's fields.
  void begin();
  Rules& draft() { return draft_; }

  /// Puts the draft, or the rules that `edit` returns, to the editor.
  void submit(Message label);
  void submit(Message label, const std::function<Rules()>& edit);

  /// Drag it, or click and type. `name` is its path in the file, and its landmark.
  void number(const std::string& name, double& value, double step, float width);
  void range(const std::string& name, Range& value, double step, float width);
  void integer(const std::string& name, int& value, float width);
  void words(const std::string& name, std::string& value, float width);

  /// Why the last change was refused, and what is wrong with rules that can be played.
  void drawWarnings();

 private:
  Session& session_;
  GamePtr drafted_;
  Rules draft_;
  Message refusal_;
  std::vector<Message> hazards_;
};

}  // namespace courselab::gui

#pragma once

#include "core/course/game.hpp"
#include "core/edit/rules_document.hpp"
#include "core/text/message.hpp"

namespace courselab {

/// The rules being edited, with their undo history. They are always sound: an edit that makes no sense throws an
/// Error and changes nothing.
class RulesEditor {
 public:
  explicit RulesEditor(RulesDocument document = {}, std::shared_ptr<const GameCode> code = nullptr);

  const RulesDocument& document() const { return document_; }
  /// A new pointer after every change, so comparing pointers tells whether to recompute.
  const GamePtr& game() const { return game_; }
  const Rules& rules() const { return game_->rules(); }
  const GamePtr& savedGame() const { return savedGame_; }
  bool unsaved() const { return unsaved_; }

  /// Plays by a script from now on, or by the table again. This is no edit.
  void setCode(const std::shared_ptr<const GameCode>& code);

  /// One whole undo step.
  void apply(Message label, Rules rules);

  /// Part of a gesture: the rules change at once, and `commit` makes one undo step of all of it.
  void preview(Message label, Rules rules);
  void commit();
  bool previewing() const { return gesture_.has_value(); }

  /// Null when there is nothing to undo or redo.
  const Message* undoLabel() const;
  const Message* redoLabel() const;
  void undo();
  void redo();

  void save(const Path& path);

  /// Takes up the file as it now is. That is an undo step, so unsaved work can be had back.
  void reload();

 private:
  struct Step {
    Message label;
    /// The rules on the other side of the step.
    Rules rules;
  };

  void setRules(Rules rules);
  void move(std::vector<Step>& from, std::vector<Step>& to);

  RulesDocument document_;
  GamePtr savedGame_;
  GamePtr game_;
  bool unsaved_ = false;
  std::optional<Step> gesture_;
  std::vector<Step> done_;
  std::vector<Step> undone_;
};

}  // namespace courselab

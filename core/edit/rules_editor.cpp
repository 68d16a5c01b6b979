#include "core/edit/rules_editor.hpp"

namespace courselab {
namespace {

constexpr std::size_t maxUndoSteps = 1000;

}  // namespace

RulesEditor::RulesEditor(RulesDocument document, std::shared_ptr<const GameCode> code)
    : document_(std::move(document)), savedGame_(makeGame(document_.rules(), std::move(code))), game_(savedGame_) {}

void RulesEditor::setCode(const std::shared_ptr<const GameCode>& code) {
  GamePtr saved = makeGame(document_.rules(), code);
  game_ = unsaved_ ? makeGame(rules(), code) : saved;
  savedGame_ = std::move(saved);
}

void RulesEditor::setRules(Rules rules) {
  game_ = rules == document_.rules() ? savedGame_ : makeGame(std::move(rules), game_->code());
  unsaved_ = game_ != savedGame_;
}

void RulesEditor::apply(Message label, Rules rules) {
  commit();
  preview(std::move(label), std::move(rules));
  commit();
}

void RulesEditor::preview(Message label, Rules rules) {
  if (rules == game_->rules()) return;
  const GamePtr before = game_;
  setRules(std::move(rules));
  if (!gesture_) gesture_ = Step{{}, before->rules()};
  gesture_->label = std::move(label);
}

void RulesEditor::commit() {
  std::optional<Step> step = std::exchange(gesture_, std::nullopt);
  if (!step || step->rules == rules()) return;
  if (done_.size() == maxUndoSteps) done_.erase(done_.begin());
  done_.push_back(*std::move(step));
  undone_.clear();
}

const Message* RulesEditor::undoLabel() const {
  return done_.empty() ? nullptr : &done_.back().label;
}

const Message* RulesEditor::redoLabel() const {
  return undone_.empty() ? nullptr : &undone_.back().label;
}

void RulesEditor::move(std::vector<Step>& from, std::vector<Step>& to) {
  commit();
  if (from.empty()) return;
  Step back{from.back().label, rules()};
  setRules(from.back().rules);
  from.pop_back();
  to.push_back(std::move(back));
}

void RulesEditor::undo() {
  move(done_, undone_);
}

void RulesEditor::redo() {
  move(undone_, done_);
}

void RulesEditor::save(const Path& path) {
  commit();
  document_.save(rules(), path);
  savedGame_ = game_;
  unsaved_ = false;
}

void RulesEditor::reload() {
  RulesDocument document(*document_.path());
  apply(Message("edit.reload"), document.rules());
  document_ = std::move(document);
  savedGame_ = game_;
  unsaved_ = false;
}

}  // namespace courselab

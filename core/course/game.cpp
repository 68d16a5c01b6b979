#include "core/course/game.hpp"

#include "core/rules/rules_check.hpp"
#include "core/rules/rules_file.hpp"
#include "core/rules/rules_id.hpp"

namespace courselab {
namespace {

Rules checked(Rules rules) {
  checkRules(rules);
  return rules;
}

}  // namespace

Game::Game(Rules rules, std::shared_ptr<const GameCode> code)
    : rules_(checked(std::move(rules))),
      code_(std::move(code)),
      speed_(rules_.speed, code_ ? code_->ownSpeed() : SpeedFunction()),
      arrivalTimes_(speed_, rules_.limits.maxDistance, rules_.physics.dtCap),
      unpatchedId_(rulesId(rules_, {}, code_ ? std::optional(code_->source()) : std::nullopt)) {
  if (code_) return;
  for (const auto& [day, patches] : rules_.patches) {
    if (std::string patched = rulesId(rules_, patches); patched != unpatchedId_) patchedIds_[day] = std::move(patched);
  }
}

const std::string& Game::id(Seed seed) const {
  const auto patched = patchedIds_.find(seed);
  return patched == patchedIds_.end() ? unpatchedId_ : patched->second;
}

bool Game::isStandIn() const {
  return unpatchedId_ == standInGame()->unpatchedId();
}

GamePtr makeGame(Rules rules, std::shared_ptr<const GameCode> code) {
  return std::make_shared<const Game>(std::move(rules), std::move(code));
}

const GamePtr& standInGame() {
  static const GamePtr game = makeGame(standInRules());
  return game;
}

}  // namespace courselab

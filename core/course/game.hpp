#pragma once

#include <memory>
#include <string>

#include "core/course/arrival_times.hpp"
#include "core/course/game_code.hpp"

namespace courselab {

/// All that decides play apart from the day: checked rules and, perhaps, the game's own code. It never changes.
class Game {
 public:
  /// Throws an Error when the rules make no sense.
  explicit Game(Rules rules, std::shared_ptr<const GameCode> code = nullptr);

  const Rules& rules() const { return rules_; }
  /// Null when the terrain comes from the rules' table.
  const std::shared_ptr<const GameCode>& code() const { return code_; }
  bool hasOwnStep() const { return code_ && code_->hasOwnStep(); }
  const SpeedCurve& speed() const { return speed_; }
  const ArrivalTimes& arrivalTimes() const { return arrivalTimes_; }

  /// The rules id on that day.
  const std::string& id(Seed seed) const;
  const std::string& unpatchedId() const { return unpatchedId_; }
  /// The days whose id is not the unpatched one.
  const std::map<Seed, std::string>& patchedIds() const { return patchedIds_; }

  /// Whether play is the stand-in's, patches aside. Users are told so wherever it is.
  bool isStandIn() const;

 private:
  Rules rules_;
  std::shared_ptr<const GameCode> code_;
  SpeedCurve speed_;
  ArrivalTimes arrivalTimes_;
  std::string unpatchedId_;
  std::map<Seed, std::string> patchedIds_;
};

using GamePtr = std::shared_ptr<const Game>;

GamePtr makeGame(Rules rules, std::shared_ptr<const GameCode> code = nullptr);
const GamePtr& standInGame();

}  // namespace courselab

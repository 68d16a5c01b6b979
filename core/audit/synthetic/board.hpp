#pragma once

#include <functional>

#include "core/audit/finding.hpp"
#include "core/audit/run.hpp"
#include "core/audit/synthetic/clock.hpp"
#include "core/audit/synthetic/player.hpp"
#include "core/text/progress.hpp"

namespace courselab {

enum class Cheat : std::uint8_t {
  None,
  BadSeed,
  OverSpeed,
  OverDistance,
  FutureSeed,
  FasterThanCurve,
  LongerDistance,
  ShorterTime,
  SlowFrames,
  SlowStretch,
  SlowClock,
  BotOnLine,
  BotAtStart,
  BotAtMiddle,
  BotAtEnd,
  BotTimeLead,
  BotDistanceLead,
  CopyExact,
  CopyRetimed,
  CopyJittered,
  CopyCut,
};

struct CheatFacts {
  std::string_view name;
  /// What an audit should find.
  std::optional<FindingCode> finding;
};

/// By `Cheat`.
std::span<const CheatFacts> cheatFacts();

struct BoardPlan {
  GamePtr game = standInGame();
  Seed firstDay = 20270104;
  std::size_t days = 1;
  std::size_t runs = 100;
  /// Another number gives other players.
  std::uint32_t variant = 0;
  double cheatShare = 0.2;
  /// The range of honest players' timing errors (SD).
  Range scatterMs{15, 60};
};

struct SyntheticRun {
  Run run;
  Cheat cheat = Cheat::None;
};

/// A leaderboard of synthetic players, honest and not. Each run depends only on the plan and its index.
class SyntheticBoard {
 public:
  /// Throws an Error when the game has its own physics, for which there is no solver.
  explicit SyntheticBoard(BoardPlan plan);

  Cheat cheatAt(std::size_t index) const;
  SyntheticRun runAt(std::size_t index) const { return runAt(index, cheatAt(index)); }
  SyntheticRun runAt(std::size_t index, Cheat cheat) const;

  /// Every run in order, each as a JSON line with its `truth`.
  void write(const std::function<void(std::string_view line)>& take, Progress& progress) const;

 private:
  struct SolvedDay {
    CoursePtr course;
    Solution solution;
  };

  const SolvedDay& dayOfRun(std::size_t index) const { return days_[index % days_.size()]; }
  Recording record(std::size_t index, Cheat cheat, Dice& dice) const;
  Recording recordCopy(std::size_t index, Cheat cheat, Dice& dice) const;

  BoardPlan plan_;
  std::vector<SolvedDay> days_;
};

}  // namespace courselab

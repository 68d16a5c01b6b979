#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/course/course.hpp"
#include "core/text/file.hpp"

namespace courselab {

/// Whether rules judge only the runs that name their id, or, on the user's word, those that name none as well.
enum class Trust { IdOnly, Word };

/// The rules that runs can be judged by. The stand-in is always known by its id.
/// Once the games are added, any thread may use the rest. Copies share one cache of courses.
class KnownGames {
 public:
  KnownGames();

  void add(const GamePtr& game);
  void vouchFor(const GamePtr& game);

  /// A rules file, or a folder of them. Earlier versions of NAME.json, in NAME.versions, become known by id.
  /// With `code`, each is paired with that script.
  void addPath(const Path& path, Trust trust, const std::shared_ptr<const GameCode>& code = nullptr);

  /// Only the earlier versions, by id.
  void addVersionsOf(const Path& rulesFile, const std::shared_ptr<const GameCode>& code);

  /// The game that has this id on that day, or null.
  GamePtr find(std::string_view id, Seed seed) const;
  std::span<const GamePtr> vouched() const { return vouched_; }

  /// The zone in which the dates of a run that names this id are read.
  const SeedRule& seedRule(std::string_view id) const;
  /// For runs under unknown rules: the widest of the published limits and those vouched for.
  const Limits& widestLimits() const { return widestLimits_; }

  CoursePtr course(const GamePtr& game, Seed seed) const;

 private:
  class CourseCache;

  /// The latest added first.
  std::vector<GamePtr> games_;
  std::vector<GamePtr> vouched_;
  Limits widestLimits_;
  std::shared_ptr<CourseCache> cache_;
};

}  // namespace courselab

#include "core/audit/known_games.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <mutex>
#include <ranges>

#include "core/edit/rules_document.hpp"
#include "core/text/error.hpp"

namespace courselab {

class KnownGames::CourseCache {
 public:
  CoursePtr get(const GamePtr& game, Seed seed) {
    const Key key(game.get(), seed);
    {
      const std::scoped_lock lock(mutex_);
      if (const auto found = courses_.find(key); found != courses_.end()) return found->second;
    }
    CoursePtr course = makeCourse(game, seed);
    const std::scoped_lock lock(mutex_);
    if (const auto [place, added] = courses_.emplace(key, course); !added) return place->second;
    order_.push_back(key);
    for (bytes_ += bytesOf(*course); bytes_ > maxBytes && order_.size() > 1; order_.pop_front()) {
      bytes_ -= bytesOf(*courses_.extract(order_.front()).mapped());
    }
    return course;
  }

 private:
  /// A course holds its game, so the address cannot be used again while it is here.
  using Key = std::pair<const Game*, Seed>;
  static constexpr std::size_t maxBytes = 128 << 20;

  static std::size_t bytesOf(const Course& course) {
    return sizeof(Course) + (course.draws.capacity() * sizeof(Draw)) + (course.boxes.capacity() * sizeof(Box)) +
           (course.segments.capacity() * sizeof(Segment));
  }

  std::mutex mutex_;
  std::map<Key, CoursePtr> courses_;
  std::deque<Key> order_;
  std::size_t bytes_ = 0;
};

KnownGames::KnownGames()
    : games_{standInGame()}, widestLimits_(standInGame()->rules().limits), cache_(std::make_shared<CourseCache>()) {}

void KnownGames::add(const GamePtr& game) {
  const auto hasSameBase = [&](const GamePtr& other) { return other->unpatchedId() == game->unpatchedId(); };
  if (!game->patchedIds().empty() && std::ranges::none_of(games_, hasSameBase)) {
    // Runs played before their day was patched name these.
    Rules unpatched = game->rules();
    unpatched.patches.clear();
    games_.push_back(makeGame(std::move(unpatched)));
  }
  games_.insert(games_.begin(), game);
}

void KnownGames::vouchFor(const GamePtr& game) {
  add(game);
  const auto isSame = [&](const GamePtr& other) {
    return other->unpatchedId() == game->unpatchedId() && other->patchedIds() == game->patchedIds();
  };
  if (std::ranges::none_of(vouched_, isSame)) vouched_.push_back(game);
  widestLimits_.maxSpeed = std::max(widestLimits_.maxSpeed, game->rules().limits.maxSpeed);
  widestLimits_.maxDistance = std::max(widestLimits_.maxDistance, game->rules().limits.maxDistance);
}

void KnownGames::addPath(const Path& path, Trust trust, const std::shared_ptr<const GameCode>& code) {
  std::error_code ignored;
  const auto files = std::filesystem::is_directory(path, ignored) ? filesIn(path, {".json"}) : std::vector{path};
  if (files.empty()) throw Error("audit.noRulesInFolder", pathText(path));
  for (const Path& file : files) {
    const GamePtr game = makeGame(loadRules(file), code);
    addVersionsOf(file, code);
    if (trust == Trust::Word) {
      vouchFor(game);
    } else {
      add(game);
    }
  }
}

void KnownGames::addVersionsOf(const Path& rulesFile, const std::shared_ptr<const GameCode>& code) {
  for (const Path& file : earlierVersions(rulesFile)) add(makeGame(loadRules(file), code));
}

GamePtr KnownGames::find(std::string_view id, Seed seed) const {
  const auto found = std::ranges::find_if(games_, [&](const GamePtr& game) { return game->id(seed) == id; });
  return found == games_.end() ? nullptr : *found;
}

const SeedRule& KnownGames::seedRule(std::string_view id) const {
  if (!id.empty()) {
    for (const GamePtr& game : games_) {
      const bool named =
          game->unpatchedId() == id || std::ranges::contains(game->patchedIds() | std::views::values, id);
      if (named) return game->rules().seed;
    }
  }
  return (vouched_.empty() ? standInGame() : vouched_.front())->rules().seed;
}

CoursePtr KnownGames::course(const GamePtr& game, Seed seed) const {
  return cache_->get(game, seed);
}

}  // namespace courselab

#include "core/script/repeatable.hpp"

#include <ranges>

#include "core/script/attempt.hpp"

namespace courselab {
namespace {

constexpr std::array otherVariants = {1, 2, 3};

Message dependence(Influence influence) {
  return influence == Influence::Random ? Message("script.usesRandom") : Message("script.usesClock");
}

}  // namespace

void requireRepeatable(const ScriptSource& source, const Contacts& contacts,
                       const std::function<bool(const Device&)>& agrees) {
  const auto differs = [&](const Contact& contact) {
    return std::ranges::any_of(otherVariants, [&](int variant) {
      return !agrees({.varied = contact.first, .variant = variant, .onlyLine = contact.second});
    });
  };
  for (const Influence influence : {Influence::Random, Influence::Clock, Influence::Zone}) {
    const auto first = contacts.lower_bound({influence, 0});
    const auto last = contacts.upper_bound({influence, source.lineCount()});
    if (first == last || !differs({influence, 0})) continue;
    const auto guilty = std::find_if(first, last, differs);
    throw ScriptError(source, (guilty == last ? first : guilty)->second, dependence(influence));
  }
}

RepeatableRun::Copy::Copy(const ScriptSource& source, const Course& course, const Device& device)
    : varied(device.varied), script(source, device), run(script, course, course.length()) {
  makeAttempt(script, course.rules(), course.seed);
}

RepeatableRun::RepeatableRun(const ScriptSource& source, const Course& course) : source_(source), course_(course) {
  copies_.emplace_back(source, course, Device());
}

Runner RepeatableRun::step(double dt, bool pressed) {
  const Runner runner = copies_.front().run.step(dt, pressed);
  frames_.emplace_back(dt, pressed);
  for (const auto& [influence, line] : copies_.front().script.surroundings().contacts()) {
    if (!lines_.emplace(influence, line).second) continue;
    for (const int variant : otherVariants) copies_.emplace_back(source_, course_, Device{influence, variant});
  }
  for (Copy& copy : copies_ | std::views::drop(1)) {
    Runner theirs;
    for (; copy.played < frames_.size(); ++copy.played) {
      theirs = copy.run.step(frames_[copy.played].first, frames_[copy.played].second);
    }
    if (theirs != runner) throw ScriptError(source_, lines_[copy.varied], dependence(copy.varied));
  }
  return runner;
}

}  // namespace courselab

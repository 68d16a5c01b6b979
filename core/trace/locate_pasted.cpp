#include "core/trace/locate_pasted.hpp"

#include "core/script/loaded_script.hpp"
#include "core/script/script.hpp"
#include "core/trace/pasted_values.hpp"

namespace courselab {

Location locatePasted(std::string_view text, const Game& game, Progress& progress) {
  if (hasOwnPrng(game)) throw Error("trace.locate.ownPrng");
  std::vector<WrittenValue> values;
  for (const PastedValue& each : readPastedValues(text)) {
    if (each.written.value < 0) throw Error("trace.paste.notADraw", each.line, each.written.value);
    values.push_back(each.written);
  }
  const ScriptSource* source = scriptOf(game);
  if (source == nullptr) return locate(values, game.rules().seed, progress);
  LoadedScript script(*source);
  std::vector<std::uint32_t> starts;
  for (const Seed day : centurySeeds()) starts.push_back(game.rules().seed.start(script.seedFor(day)));
  return locate(values, starts, progress);
}

Message locationSummary(const Location& location) {
  if (location.states.empty()) return Message("trace.locate.noState");
  if (location.matches.empty()) return Message("trace.locate.noDay", location.states.front(), locateDraws);
  if (location.states.size() > 1)
    return Message("trace.locate.several", location.states.size(), location.matches.size());
  return Message("trace.locate.one", location.states.front(), location.matches.size());
}

Message placeOfDraw(const Course& course, std::size_t draw) {
  if (draw >= course.draws.size()) return Message("trace.locate.pastFinish");
  const Draw& found = course.draws[draw];
  if (found.segment < 0) return Message("trace.locate.noSegment");
  return Message("trace.locate.place", found.segment, course.segments[found.segment].start, course.nameAt(found.name));
}

}  // namespace courselab

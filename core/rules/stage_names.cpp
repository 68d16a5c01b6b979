#include "core/rules/stage_names.hpp"

#include <algorithm>

#include "core/rules/rules_file.hpp"

namespace courselab {

std::string stageNameIn(Language language, const Stage& stage) {
  static constexpr std::array standInKeys = {"stage.0",  "stage.1",  "stage.2",  "stage.3",  "stage.4",  "stage.5",
                                             "stage.6",  "stage.7",  "stage.8",  "stage.9",  "stage.10", "stage.11",
                                             "stage.12", "stage.13", "stage.14", "stage.15", "stage.16", "stage.17",
                                             "stage.18", "stage.19", "stage.20", "stage.21"};
  const auto& builtIn = standInRules().stages;
  const auto known = std::ranges::find(builtIn, stage.name, &Stage::name);
  return known == builtIn.end() ? stage.name : std::string(lookUp(standInKeys.at(known - builtIn.begin()), language));
}

}  // namespace courselab

#include "app/cli/solver_options.hpp"

#include <fmt/format.h>

#include "core/text/error.hpp"

namespace courselab::cli {

void addDaysOption(CLI::App& app, int& days) {
  days = 1;
  app.add_option("--days", days, "How many days, from DATE on (default: 1)")->type_name("N");
}

void addRateOption(CLI::App& app, double& hz) {
  hz = defaultHz;
  app.add_option("--hz", hz, "Frames a second (default: 60)")->type_name("N");
}

Path outputPath(const std::string& text, const GameOptions& inputs) {
  Path path = pathFromText(text);
  std::error_code missing;
  for (const std::string& input : {inputs.rules, inputs.script}) {
    if (std::filesystem::equivalent(path, pathFromText(input), missing)) throw Error("guide.outputIsInput", text);
  }
  return path;
}

Json obstacleJson(const Obstacle& obstacle) {
  return {{"kind", obstacleName(obstacle.kind)},
          {"segment", obstacle.segment},
          {"x0", obstacle.x0},
          {"x1", obstacle.x1},
          {"rise", obstacle.rise}};
}

Json reachJson(const Reach& reach) {
  Json json{{"finishable", reach.finishable}, {"reach", reach.distance}};
  if (reach.blocker) json["blockedBy"] = obstacleJson(*reach.blocker);
  return json;
}

std::string placeText(const Obstacle& obstacle) {
  return fmt::format("at {:.0f} m (segment {})", obstacle.x0, obstacle.segment);
}

std::string blockText(const Reach& reach) {
  return reach.blocker ? fmt::format("blocked {} by {}", placeText(*reach.blocker), describeBlock(reach).text())
                       : "blocked";
}

}  // namespace courselab::cli

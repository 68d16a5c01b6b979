#include "core/audit/line_run.hpp"

#include <fmt/format.h>

namespace courselab {

Run runOfLine(const Course& course, const Solution& solution, std::string name) {
  return {.id = fmt::format("best-{}-{:g}", course.seed, solution.hz),
          .name = std::move(name),
          .rules = course.rulesId(),
          .seed = course.seed,
          .distance = solution.reach.distance,
          .elapsed = static_cast<double>(solution.line.frames.size()) / solution.hz,
          .recording = solution.line};
}

}  // namespace courselab

#include "app/cli/command.hpp"
#include "app/cli/game_options.hpp"
#include "app/cli/output.hpp"
#include "core/course/course_json.hpp"
#include "core/random/dates.hpp"

namespace courselab::cli {
namespace {

std::string boxText(const Course& course, const Segment& segment, const Box& box) {
  if (box.role == BoxRole::Ground) {
    const double hole = box.x0 - segment.start;
    return (hole > 0 ? fmt::format("hole {:.2f} m, ", hole) : "") + fmt::format("ground at height {:.2f}", box.top);
  }
  if (box.role == BoxRole::Wall) {
    return fmt::format("wall {:.2f} m high at {:.2f}", box.top - course.boxes[segment.firstBox].top, box.x0);
  }
  const std::string_view name = box.label < 0 ? boxKindName(box.kind) : course.nameAt(box.label);
  return fmt::format("{} {:.2f} to {:.2f}, top {:.2f}", printable(name), box.x0, box.x1, box.top);
}

void printCourse(const Course& course) {
  fmt::println("Course of {} under {}", seedText(course.seed), rulesTitle(*course.game));
  fmt::println("Rules id {}, {} segments, {} draws", course.rulesId(), course.segments.size(), course.draws.size());
  std::optional<std::uint32_t> stage;
  for (std::size_t index = 0; const Segment& segment : course.segments) {
    if (std::exchange(stage, segment.stage) != segment.stage) {
      fmt::println("\nStage {}: {}", segment.stage, printable(course.rules().stages[segment.stage].name));
      fmt::println("{:>7}  {:>9}  {:>9}", "segment", "from (m)", "to (m)");
    }
    fmt::print("{:>7}  {:>9.2f}  {:>9.2f}", index++, segment.start, segment.end);
    for (const char* separator = "  "; const Box& box : course.boxesOf(segment)) {
      fmt::print("{}{}", std::exchange(separator, ", "), boxText(course, segment, box));
    }
    fmt::println("");
  }
}

struct CourseCommand : Command {
  std::string date;
  GameOptions gameOptions;
  bool json = false;

  void addOptions(CLI::App& app) override {
    addDateOption(app, date);
    gameOptions.addTo(app);
    addJsonFlag(app, json);
  }

  Status run() override {
    const GamePtr game = gameOptions.load();
    const CoursePtr course = makeCourse(game, parseSeed(date, game->rules().seed));
    if (json) {
      printJson(courseJson(*course));
    } else {
      printCourse(*course);
    }
    return Status::Fine;
  }
};

const Registered<CourseCommand> courseCommand({
    .name = "course",
    .summary = "List every segment of a day's course",
    .examples = "courselab course tomorrow\ncourselab course 2027-01-03 --json",
});

}  // namespace
}  // namespace courselab::cli

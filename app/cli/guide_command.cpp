#include "app/cli/command.hpp"
#include "app/cli/game_options.hpp"
#include "app/cli/output.hpp"
#include "app/cli/solver_options.hpp"
#include "core/guide/course_svg.hpp"
#include "core/guide/stage_guide.hpp"
#include "core/random/dates.hpp"
#include "core/text/error.hpp"
#include "core/text/file.hpp"
#include "core/text/scanner.hpp"

namespace courselab::cli {
namespace {

constexpr double usualStretch = 200;

struct GuideCommand : Command {
  std::string date;
  std::string format;
  std::string out;
  std::string languageTag = "en";
  std::optional<double> from;
  std::optional<double> to;
  double hz = 0;
  bool bare = false;
  GameOptions gameOptions;
  bool json = false;

  void addOptions(CLI::App& app) override {
    app.add_option("DATE", date, "The day to draw, for a picture")->type_name("");
    app.add_option("--format", format, "md, csv, html or svg (default: by --out; svg with a DATE; else md)")
        ->type_name("FORMAT");
    app.add_option("-o,--out", out, "Write to this file")->type_name("FILE");
    app.add_option("--lang", languageTag, "The language of the headings")
        ->check(CLI::IsMember({"en", "ja"}))
        ->type_name("");
    app.add_option("--from", from, "Where the picture begins, in metres (default: 0)")->type_name("M");
    app.add_option("--to", to, "Where the picture ends (default: 200 m further)")->type_name("M");
    addRateOption(app, hz);
    app.add_flag("--bare", bare, "Draw the course alone, without the best line and windows");
    gameOptions.addTo(app);
    addJsonFlag(app, json);
    app.get_option("--json")->excludes("--format", "--out", "--from", "--to");
  }

  Status run() override {
    const GamePtr game = gameOptions.load();
    if (json) {
      printStages(*game);
    } else if (out.empty()) {
      fmt::print("{}", document(game));
    } else {
      writeFile(outputPath(out, gameOptions), document(game));
    }
    return Status::Fine;
  }

 private:
  Language language() const { return languageTag == "ja" ? Language::Japanese : Language::English; }

  std::string document(const GamePtr& game) const {
    const bool stretch = from || to;
    std::string name = foldText(format.empty() ? pathText(pathFromText(out).extension()) : format);
    if (name.starts_with('.')) name.erase(0, 1);
    if (name.empty() || name == "txt") name = stretch || !date.empty() ? "svg" : "md";
    if (name == "svg") return picture(game);
    if (stretch) throw Error("guide.stretchNeedsSvg");
    if (name == "md" || name == "markdown") return stageGuide(*game, GuideFormat::Markdown, language());
    if (name == "html" || name == "htm") return stageGuide(*game, GuideFormat::Html, language());
    if (name == "csv") return stageGuide(*game, GuideFormat::Csv, language());
    throw Error("guide.unknownFormat", excerpt(name));
  }

  std::string picture(const GamePtr& game) const {
    const CoursePtr course = makeCourse(game, parseSeed(date.empty() ? "today" : date, game->rules().seed));
    const double start = from.value_or(0);
    CoursePicture picture{.from = start, .to = to.value_or(start + usualStretch), .language = language()};
    if (!bare && !game->hasOwnStep()) addSolution(picture, *course, solveDay(*course, hz));
    return courseSvg(*course, picture);
  }

  static void printStages(const Game& game) {
    Json stages = Json::array();
    for (const StageRow& row : stageRows(game)) {
      stages.push_back({{"index", row.index},
                        {"name", row.stage->name},
                        {"from", row.stage->from},
                        {"to", row.to},
                        {"speed", row.speed ? Json{row.speed->low, row.speed->high} : Json()},
                        {"earliestArrival", row.earliestSeconds ? Json(*row.earliestSeconds) : Json()}});
    }
    printJson({{"standIn", game.isStandIn()}, {"stages", stages}});
  }
};

const Registered<GuideCommand> guideCommand({
    .name = "guide",
    .summary = "Write the table of stages, or a picture of a stretch of a day",
    .examples = "courselab guide\ncourselab guide --out stages.html --lang ja\ncourselab guide 2027-01-03 --from 16900 "
                "--to 17080 --out blocked.svg",
});

}  // namespace
}  // namespace courselab::cli

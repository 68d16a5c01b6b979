#include "app/gui/calendar/guide_exports.hpp"

#include <fmt/format.h>

#include "app/gui/shell/file_picker.hpp"
#include "app/gui/widgets/text.hpp"
#include "core/guide/course_svg.hpp"
#include "core/guide/stage_guide.hpp"

namespace courselab::gui {
namespace {

void exportPicture(Session& session) {
  const CoursePicture stretch{.from = session.view.from, .to = session.view.to(), .language = language()};
  const std::string name = fmt::format("{}-{:.0f}m.svg", seedText(session.seed()), std::max(0.0, stretch.from));
  exportFile(session, Message("guideExport.picture"), name, [course = session.course(), stretch] {
    CoursePicture picture = stretch;
    if (!course->game->hasOwnStep()) addSolution(picture, *course, solveDay(*course));
    return courseSvg(*course, picture);
  });
}

}  // namespace

void addGuideExports(Session& session) {
  const auto addTable = [&session](std::string_view key, const char* name, GuideFormat format) {
    const auto content = [&session, format] { return stageGuide(*session.editor.game(), format, language()); };
    session.commands.push_back(
        {.key = key, .icon = "table", .menu = Menu::Export, .group = 2, .run = [&session, key, name, content] {
           exportFile(session, Message(key), name, content);
         }});
  };
  addTable("guideExport.markdown", "stages.md", GuideFormat::Markdown);
  addTable("guideExport.csv", "stages.csv", GuideFormat::Csv);
  addTable("guideExport.html", "stages.html", GuideFormat::Html);
  session.commands.push_back(
      {.key = "guideExport.picture", .icon = "image", .menu = Menu::Export, .group = 2, .run = [&session] {
         exportPicture(session);
       }});
}

}  // namespace courselab::gui

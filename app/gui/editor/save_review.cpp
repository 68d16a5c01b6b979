#include "app/gui/editor/save_review.hpp"

#include <fmt/ranges.h>

#include <ranges>

#include "app/gui/shell/dialogs.hpp"
#include "app/gui/widgets/tables.hpp"
#include "core/edit/hazards.hpp"
#include "core/edit/impact.hpp"

namespace courselab::gui {
namespace {

std::string changedDays(const Impact& impact) {
  constexpr std::size_t listed = 40;
  if (impact.everyDay) return tr("review.everyDay");
  if (impact.days.empty()) return tr("review.noDay");
  const auto names = impact.days | std::views::take(listed) | std::views::transform(seedText);
  return tr("review.someDays", impact.days.size(),
            fmt::format("{}{}", fmt::join(names, ", "), impact.days.size() > listed ? ", …" : ""));
}

}  // namespace

void reviewBeforeSaving(Session& session, const std::function<void()>& save) {
  const RulesEditor& editor = session.editor;
  const auto draw = [&session, &editor, save, impact = impactOf(*editor.savedGame(), *editor.game()),
                     hazards = hazardsOf(*editor.game())] {
    {
      const Properties rows("impact", 130);
      rows.value("review.parts", fmt::format("{}", fmt::join(impact.parts, ", ")));
      rows.words("review.days", changedDays(impact));
    }
    if (impact.changesPlay()) {
      const auto& path = editor.document().path();
      callout(Tone::Info,
              path ? tr("review.oldFile", pathText(versionsFolder(*path).filename())) : tr("review.oldStandIn"));
    }
    const Seed today = editor.rules().seed.today();
    if (editor.savedGame()->id(today) != editor.game()->id(today)) callout(Tone::Warning, tr("review.today"));
    for (const Message& hazard : hazards) callout(Tone::Warning, tr(hazard));
    return drawChoices(session, {{"common.cancel"}, {"review.save", save}});
  };
  session.dialogs.push_back({Message("review.title"), 580, draw});
}

}  // namespace courselab::gui

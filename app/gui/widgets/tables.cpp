#include "app/gui/widgets/tables.hpp"

#include <imgui_internal.h>

#include <algorithm>

namespace courselab::gui {
namespace {

/// ImGui scrolls by floats, which cannot tell rows apart much further down than this.
constexpr std::size_t rowsPerPage = 200'000;

void drawColumnHeadings(std::span<const Column> columns) {
  ImGui::TableNextRow(ImGuiTableRowFlags_Headers);
  ImGui::PushStyleColor(ImGuiCol_Text, palette().dim);
  for (const Column& column : columns) {
    if (!ImGui::TableNextColumn()) continue;
    const std::string name = tr(column.key);
    const bool sorts = (ImGui::GetCurrentTable()->Flags & ImGuiTableFlags_Sortable) != 0 &&
                       (column.flags & ImGuiTableColumnFlags_NoSort) == 0;
    if (column.numeric) alignRight(textWidth(name) + (sorts ? px(18) : 0));
    ImGui::TableHeader(fmt::format("{}###{}", name, column.key).c_str());
    landmark(column.key);
  }
  ImGui::PopStyleColor();
}

/// Returns the first row of the stretch to lay out, which slides when the scrolling nears either end of it.
std::size_t scrollRows(std::size_t count, std::optional<std::size_t> current, float rowHeight) {
  ImGuiStorage& memory = *ImGui::GetStateStorage();
  int& first = *memory.GetIntRef(ImGui::GetID("first row"));
  const int wanted = current ? static_cast<int>(*current) : -1;
  const int last = memory.GetInt(ImGui::GetID("current row"), -1);
  // A table's first frame has no scroll range yet.
  const bool scrolls = ImGui::GetScrollMaxY() > 0;
  if (scrolls) memory.SetInt(ImGui::GetID("current row"), wanted);

  const double inSight = (ImGui::GetWindowHeight() / rowHeight) - 1;
  const double top = first + static_cast<double>(ImGui::GetScrollY() / rowHeight);
  double newTop = top;
  if (scrolls && current && wanted != last && (wanted < top || wanted + 1 > top + inSight)) {
    newTop = std::max(0.0, std::floor(wanted - (inSight / 2) + 1));
  }
  const int page = rowsPerPage;
  int newFirst = first;
  const bool nearEnd = newTop < first + 100 || newTop > first + page - 200;
  if (nearEnd && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) newFirst = static_cast<int>(newTop) - (page / 2);
  newFirst = std::clamp(newFirst, 0, std::max(0, static_cast<int>(count) - page));
  if (newTop != top || newFirst != first) ImGui::SetScrollY(static_cast<float>(newTop - newFirst) * rowHeight);
  return static_cast<std::size_t>(
      std::min(std::exchange(first, newFirst), std::max(0, static_cast<int>(count) - page)));
}

}  // namespace

Properties::Properties(const char* id, float nameWidth) {
  ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {px(3), px(2)});
  open_ = ImGui::BeginTable(id, 2, ImGuiTableFlags_NoSavedSettings);
  if (!open_) return;
  ImGui::TableSetupColumn("name", ImGuiTableColumnFlags_WidthFixed, px(nameWidth));
  ImGui::TableSetupColumn("value", ImGuiTableColumnFlags_WidthStretch);
}

Properties::~Properties() {
  if (open_) ImGui::EndTable();
  ImGui::PopStyleVar();
}

bool Properties::row(std::string_view key) const {
  if (!open_) return false;
  ImGui::TableNextColumn();
  paragraph(tr(key), palette().dim);
  ImGui::TableNextColumn();
  return true;
}

void Properties::value(std::string_view key, std::string_view content, ImU32 colour) const {
  if (!row(key)) return;
  paragraph(content, colour, Face::Mono);
  tooltip(tr("common.clickToCopy"));
  if (ImGui::IsItemClicked()) ImGui::SetClipboardText(std::string(content).c_str());
}

void Properties::words(std::string_view key, std::string_view content, ImU32 colour) const {
  if (row(key)) paragraph(content, colour);
}

bool beginTable(const char* id, std::span<const Column> columns, ImGuiTableFlags flags) {
  flags |=
      ImGuiTableFlags_ScrollY | ImGuiTableFlags_RowBg | ImGuiTableFlags_PadOuterX | ImGuiTableFlags_NoSavedSettings;
  // In a narrow pane it scrolls sideways, rather than squeeze its last columns to nothing.
  float needed = ImGui::GetStyle().ScrollbarSize;
  for (const Column& column : columns)
    needed += px(column.width > 0 ? column.width : 110) + (2 * ImGui::GetStyle().CellPadding.x);
  const bool cramped = needed > ImGui::GetContentRegionAvail().x;
  if (cramped) flags |= ImGuiTableFlags_ScrollX;
  if (!ImGui::BeginTable(id, static_cast<int>(columns.size()), flags, {}, cramped ? needed + px(100) : 0)) return false;
  ImGui::TableSetupScrollFreeze(0, 1);
  for (const Column& column : columns) {
    const auto sizing = column.width > 0 ? ImGuiTableColumnFlags_WidthFixed : ImGuiTableColumnFlags_WidthStretch;
    ImGui::TableSetupColumn(std::string(column.key).c_str(), sizing | column.flags, px(column.width));
  }
  drawColumnHeadings(columns);
  return true;
}

bool beginTable(const char* id, std::initializer_list<Column> columns, ImGuiTableFlags flags) {
  return beginTable(id, std::span(columns), flags);
}

std::optional<std::size_t> tableRows(const char* id, std::size_t count, std::optional<std::size_t> current,
                                     const std::function<void(std::size_t)>& drawRow) {
  const float rowHeight = ImGui::GetFontSize() + (2 * ImGui::GetStyle().CellPadding.y);
  const std::size_t first = scrollRows(count, current, rowHeight);
  std::optional<std::size_t> clicked;
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(std::min(count, rowsPerPage)), rowHeight);
  while (clipper.Step()) {
    for (std::size_t row = first + clipper.DisplayStart; row < first + clipper.DisplayEnd; ++row) {
      ImGui::TableNextRow(0, rowHeight);
      ImGui::TableNextColumn();
      ImGui::PushID(static_cast<int>(row));
      if (ImGui::Selectable("##row", current == row,
                            ImGuiSelectableFlags_SpanAllColumns | ImGuiSelectableFlags_AllowOverlap)) {
        clicked = row;
      }
      landmark(fmt::format("{}/{}", id, row));
      ImGui::SameLine(0, 0);
      drawRow(row);
      ImGui::PopID();
    }
  }
  return clicked;
}

}  // namespace courselab::gui

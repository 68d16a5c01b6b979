#pragma once

#include <functional>
#include <initializer_list>
#include <optional>

#include "app/gui/widgets/controls.hpp"

namespace courselab::gui {

/// Names and values in two columns, as inspectors show them. It ends with its scope.
class Properties {
 public:
  explicit Properties(const char* id, float nameWidth = 112);
  Properties(const Properties&) = delete;
  Properties& operator=(const Properties&) = delete;
  ~Properties();

  /// An exact value, in the fixed-width face. A click copies it.
  void value(std::string_view key, std::string_view content, ImU32 colour = 0) const;
  void words(std::string_view key, std::string_view content, ImU32 colour = 0) const;
  /// Starts a row whose second cell the caller fills. False when the table is out of sight.
  bool row(std::string_view key) const;

 private:
  bool open_;
};

struct Column {
  std::string_view key;
  /// At 100%. Zero shares out what is left.
  float width = 0;
  /// The heading stands at the right, over `numberText`.
  bool numeric = false;
  ImGuiTableColumnFlags flags = 0;
};

/// A scrolling table with its heading row. When it returns true, end it with `ImGui::EndTable`.
bool beginTable(const char* id, std::span<const Column> columns, ImGuiTableFlags flags = 0);
bool beginTable(const char* id, std::initializer_list<Column> columns, ImGuiTableFlags flags = 0);

/// Draws only the rows in sight, and scrolls to `current` when that changes. `drawRow` starts in the first cell.
/// Returns the row that was clicked. Rows are landmarks, named as in "draws/12".
std::optional<std::size_t> tableRows(const char* id, std::size_t count, std::optional<std::size_t> current,
                                     const std::function<void(std::size_t)>& drawRow);

}  // namespace courselab::gui

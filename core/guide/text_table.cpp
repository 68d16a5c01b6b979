#include "core/guide/text_table.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text/markup.hpp"

namespace courselab {
namespace {

constexpr std::string_view tableStyle = R"(:root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif }
body { max-width: 70rem; margin: 2rem auto; padding: 0 1rem }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th, td { padding: .3rem .6rem; text-align: right; border-bottom: 1px solid #8884 }
th { vertical-align: bottom; font-size: .85em }
tr:nth-child(even) { background: #8881 }
.words { text-align: left; min-width: 9em })";

}  // namespace

std::string markdownOf(const TextTable& table) {
  std::string text = fmt::format("# {}\n\n", markdownText(table.title));
  for (const std::string& note : table.notes) text += markdownText(note) + "\n\n";
  for (const auto& row : table.rows) {
    for (const std::string& cell : row) text += fmt::format("| {} ", markdownText(cell));
    text += "|\n";
    if (&row != table.rows.data()) continue;
    for (std::size_t column = 0; column < row.size(); ++column) text += column == table.wordColumn ? "|---" : "|--:";
    text += "|\n";
  }
  return text;
}

std::string csvOf(const TextTable& table) {
  std::string text;
  for (const auto& row : table.rows) text += csvRow(row);
  const bool ascii = std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; });
  return ascii ? text : "\uFEFF" + text;
}

std::string htmlOf(const TextTable& table, std::string_view languageTag) {
  std::string page = fmt::format(R"(<!doctype html>
<html lang="{0}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{1}</title>
<style>
{2}
</style>
<h1>{1}</h1>
)",
                                 languageTag, htmlText(table.title), tableStyle);
  for (const std::string& note : table.notes) page += fmt::format("<p>{}</p>\n", htmlText(note));
  page += "<table>\n";
  for (const auto& row : table.rows) {
    page += "<tr>";
    for (std::size_t column = 0; column < row.size(); ++column) {
      page += fmt::format("<{0}{1}>{2}</{0}>", &row == table.rows.data() ? "th" : "td",
                          column == table.wordColumn ? R"( class="words")" : "", htmlText(row[column]));
    }
    page += "</tr>\n";
  }
  return page + "</table>\n</html>\n";
}

}  // namespace courselab

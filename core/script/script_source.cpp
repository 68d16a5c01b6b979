#include "core/script/script_source.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace courselab {

ScriptSource::ScriptSource(std::string name, std::string text)
    : name_(std::move(name)), saved_(std::move(text)), text_(saved_), lineStarts_{0} {
  for (std::size_t offset = 0; offset + 1 < text_.size(); ++offset) {
    if (text_[offset] == '\r' && text_[offset + 1] != '\n') text_[offset] = '\n';
    if (text_[offset] == '\n') lineStarts_.push_back(offset + 1);
  }
}

std::string_view ScriptSource::line(int number) const {
  if (number < 1 || number > lineCount()) return {};
  const auto index = static_cast<std::size_t>(number);
  const std::size_t end = number == lineCount() ? text_.size() : lineStarts_[index];
  const std::string_view whole = std::string_view(text_).substr(0, end).substr(lineStarts_[index - 1]);
  return whole.substr(0, whole.find_last_not_of("\r\n") + 1);
}

int ScriptSource::lineAt(std::size_t offset) const {
  return static_cast<int>(std::ranges::upper_bound(lineStarts_, offset) - lineStarts_.begin());
}

std::string ScriptSource::placeText(int line) const {
  return line > 0 ? fmt::format("{}:{}", name_, line) : name_;
}

}  // namespace courselab

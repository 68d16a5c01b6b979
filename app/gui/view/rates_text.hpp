#pragma once

#include <fmt/ranges.h>

#include <span>

#include "app/gui/widgets/text.hpp"

namespace courselab::gui {

/// "30, 60"
inline std::string ratesText(std::span<const double> rates) {
  return fmt::format("{}", fmt::join(rates, language() == Language::Japanese ? "・" : ", "));
}

}  // namespace courselab::gui

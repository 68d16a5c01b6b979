#pragma once

#include <optional>
#include <vector>

#include "core/rules/rules.hpp"
#include "core/text/message.hpp"

namespace courselab {

struct ChartPoint {
  double x = 0;
  double y = 0;
  /// Where a span begins.
  double low = 0;
  /// What it stands for: a frame of the recording or, on a board, an entry.
  std::optional<std::uint32_t> source;
};

/// Each has its own shape, so that colour is never the only signal.
enum class ChartMark { Bars, Spans, Line, Dots, Crosses };
enum class ChartRole { Subject, Context, Limit, Alert };

struct ChartSeries {
  Message label;
  ChartMark mark = ChartMark::Dots;
  ChartRole role = ChartRole::Subject;
  std::vector<ChartPoint> points;

  /// The label with its mark's shape in front.
  std::string legend(Language language) const {
    return std::array{"", "", "― ", "● ", "× "}[static_cast<std::size_t>(mark)] + label.text(language);
  }
};

/// A picture of evidence, described once for the window and for the exported page.
struct Chart {
  Message title;
  /// How to read it.
  Message caption;
  Message xLabel;
  Message yLabel;
  Range x;
  Range y;
  /// Of bars and spans, in the x axis's unit.
  double barWidth = 1;
  std::vector<ChartSeries> series;
};

/// One `<svg>` element with no scripts.
std::string chartSvg(const Chart& chart, Language language);

}  // namespace courselab

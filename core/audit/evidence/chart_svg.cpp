#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/audit/evidence/chart.hpp"
#include "core/text/markup.hpp"

namespace courselab {
namespace {

constexpr double chartLeft = 64;
constexpr double chartRight = 880;
constexpr double chartTop = 34;
constexpr double chartBottom = 250;

/// Round numbers within the range, about six of them.
std::vector<double> ticksOf(Range range) {
  const double rough = (range.high - range.low) / 6;
  const double power = std::pow(10, std::floor(std::log10(rough)));
  const double step = power * (rough > 5 * power ? 10 : rough > 2 * power ? 5 : 2);
  std::vector<double> ticks;
  for (int count = 0; count < 12; ++count) {
    const double tick = (std::ceil(range.low / step) + count) * step;
    if (tick <= range.high) ticks.push_back(tick + 0.0);
  }
  return ticks;
}

class ChartPainter {
 public:
  ChartPainter(const Chart& chart, Language language) : chart_(chart), language_(language) {}

  std::string paint() {
    add(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 900 296" font-size="13" role="img" aria-label="{}">)",
        words(chart_.title));
    paintAxes();
    double legendX = chartLeft;
    for (const ChartSeries& series : chart_.series) {
      const char* colour =
          std::array{"#1f6fd0", "#8a94a3", "#c07c00", "#c8372d"}[static_cast<std::size_t>(series.role)];
      add(R"(<g fill="{0}" stroke="{0}">)", colour);
      paintSeries(series);
      add(R"(<text x="{:.0f}" y="18" stroke="none">{}</text></g>)", legendX,
          (series.mark <= ChartMark::Spans ? "■ " : "") + htmlText(series.legend(language_)));
      legendX += (chartRight - chartLeft) / static_cast<double>(chart_.series.size());
    }
    return svg_ + "</svg>";
  }

 private:
  template <class... Values>
  void add(fmt::format_string<const Values&...> format, const Values&... values) {
    fmt::format_to(std::back_inserter(svg_), format, values...);
  }

  std::string words(const Message& message) const { return htmlText(message.text(language_)); }

  static double place(double value, Range range, double from, double to) {
    return std::lerp(from, to, std::clamp((value - range.low) / (range.high - range.low), 0.0, 1.0));
  }
  double across(double x) const { return place(x, chart_.x, chartLeft, chartRight); }
  double down(double y) const { return place(y, chart_.y, chartBottom, chartTop); }

  void paintAxes() {
    for (const double y : ticksOf(chart_.y)) {
      add(R"(<path d="M{0} {1:.1f}H{2}" stroke="#e3e6ea"/><text x="{3}" y="{1:.1f}" dy="4" text-anchor="end" fill="#555">{4:g}</text>)",
          chartLeft, down(y), chartRight, chartLeft - 6, y);
    }
    for (const double x : ticksOf(chart_.x)) {
      add(R"(<text x="{:.1f}" y="{}" text-anchor="middle" fill="#555">{:g}</text>)", across(x), chartBottom + 18, x);
    }
    add(R"(<text x="472" y="290" text-anchor="middle" fill="#555">{}</text>)", words(chart_.xLabel));
    add(R"svg(<text transform="translate(14 142) rotate(-90)" text-anchor="middle" fill="#555">{}</text>)svg",
        words(chart_.yLabel));
  }

  void paintSeries(const ChartSeries& series) {
    const double barWidth = std::max(across(chart_.x.low + chart_.barWidth) - chartLeft, 1.0);
    const bool upright = series.mark == ChartMark::Bars || series.mark == ChartMark::Spans;
    const double width = upright                          ? barWidth
                         : series.mark == ChartMark::Dots ? (series.points.size() == 1 ? 9 : 4)
                                                          : 1.5;
    add(R"(<path fill="none" opacity="{}" stroke-width="{:.1f}" stroke-linecap="{}" d=")",
        series.mark == ChartMark::Spans ? 0.4 : 1, width, upright ? "butt" : "round");
    for (const ChartPoint& point : series.points) {
      const double x = across(point.x);
      const double y = down(point.y);
      if (upright) add("M{:.1f} {:.1f}V{:.1f}", x, down(point.low), std::min(y, down(point.low) - 1));
      if (series.mark == ChartMark::Dots) add("M{:.1f} {:.1f}h0", x, y);
      if (series.mark == ChartMark::Crosses) add("M{:.1f} {:.1f}l8 8m0 -8l-8 8", x - 4, y - 4);
      if (series.mark == ChartMark::Line) add("{}{:.1f} {:.1f}", &point == series.points.data() ? 'M' : 'L', x, y);
    }
    add("\"/>");
  }

  const Chart& chart_;
  Language language_;
  std::string svg_;
};

}  // namespace

std::string chartSvg(const Chart& chart, Language language) {
  return ChartPainter(chart, language).paint();
}

}  // namespace courselab

#include "core/guide/course_svg.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/rules/stage_names.hpp"
#include "core/text/error.hpp"
#include "core/text/markup.hpp"

namespace courselab {
namespace {

constexpr double pictureWidth = 1200;
constexpr double plotLeft = 20;
constexpr double plotRight = pictureWidth - 20;
constexpr double plotTop = 62;
constexpr std::array trackColours{"#1565c0", "#d95f02", "#7b3294", "#00838f"};
constexpr std::array trackDashes{"none", "7 4", "2 3", "10 3 2 3"};

/// About how wide a label is, from its bytes.
double labelWidth(std::string_view text) {
  double width = 0;
  for (const unsigned char byte : text) width += byte < 0x80 ? 6.8 : 4.2;
  return width;
}

class SvgWriter {
 public:
  SvgWriter(const Course& course, const CoursePicture& picture)
      : course_(course), picture_(picture), scaleX_((plotRight - plotLeft) / (picture.to - picture.from)) {
    double low = std::numeric_limits<double>::infinity();
    high_ = bottomless;
    for (const Box& box : course.boxes) {
      if (!shows(box.x0, box.x1)) continue;
      low = std::min(low, box.top);
      high_ = std::max(high_, box.top);
    }
    if (low > high_) low = high_ = 0;
    for (const PictureTrack& track : picture.tracks) {
      for (const PicturePoint& point : track.points) {
        if (!shows(point.x, point.x)) continue;
        low = std::min(low, point.y + 2);
        high_ = std::max(high_, point.y);
      }
    }
    high_ += 1.5;
    const double metres = high_ - (low - 3);
    scaleY_ = std::clamp(scaleX_, 110 / metres, 480 / metres);
    bottom_ = std::round(plotTop + (metres * scaleY_));
  }

  std::string write() {
    const std::string title = htmlText(heading());
    add(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {1}" width="{0}" height="{1}" role="img" )"
        R"(font-family="system-ui, sans-serif" font-size="12" fill="#263238"><title>{2}</title>)",
        pictureWidth, bottom_ + (picture_.spans.empty() ? 30 : 86), title);
    add(R"(<rect width="100%" height="100%" fill="#fff"/><text x="{}" y="24" font-size="15" font-weight="600">{}</text>)",
        plotLeft, title);
    drawStages();
    drawBoxes();
    drawAxis();
    drawTracks();
    drawMarks();
    drawSpans();
    return svg_ + "</svg>\n";
  }

 private:
  template <class... Values>
  void add(fmt::format_string<Values...> format, Values&&... values) {
    fmt::format_to(std::back_inserter(svg_), format, std::forward<Values>(values)...);
    svg_ += '\n';
  }

  bool shows(double x0, double x1) const { return x1 >= picture_.from && x0 <= picture_.to; }
  double across(double x) const { return std::clamp(plotLeft + ((x - picture_.from) * scaleX_), plotLeft, plotRight); }
  double down(double y) const { return std::clamp(plotTop + ((high_ - y) * scaleY_), plotTop, bottom_); }

  void rectangle(double left, double top, double right, double bottom, std::string_view fill) {
    add(R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" fill="{}" shape-rendering="crispEdges"/>)", left,
        top, std::max(right - left, 0.3), std::max(bottom - top, 1.0), fill);
  }

  void label(double x, double y, std::string_view text, std::string_view attributes = "") {
    add(R"(<text x="{:.1f}" y="{:.1f}" {}>{}</text>)", x, y, attributes, htmlText(text));
  }

  std::string heading() const {
    const Language language = picture_.language;
    std::string text = Message("picture.title", seedText(course_.seed), picture_.from, picture_.to).text(language);
    if (course_.game->isStandIn()) text += " · " + Message("picture.standIn").text(language);
    const double stretch = scaleY_ / scaleX_;
    if (std::abs(stretch - 1) > 0.05) text += " · " + Message("picture.stretched", stretch).text(language);
    return text;
  }

  void drawStages() {
    const std::vector<Stage>& stages = course_.rules().stages;
    rectangle(plotLeft, plotTop - 22, plotRight, bottom_, "#f2f7fb");
    for (std::size_t index = 0; index < stages.size(); ++index) {
      const double end = index + 1 < stages.size() ? stages[index + 1].from : std::max(picture_.to, course_.length());
      if (!shows(stages[index].from, end)) continue;
      const double left = across(stages[index].from);
      if (index % 2 == 1) rectangle(left, plotTop - 22, across(end), bottom_, "#e6eff6");
      const std::string name = stageNameIn(picture_.language, stages[index]);
      if (labelWidth(name) + 8 < across(end) - left) label(left + 6, plotTop - 7, name, R"(fill="#546e7a")");
    }
  }

  void drawBoxes() {
    // Walls come first, so that the ground hides their feet.
    for (const bool walls : {true, false}) {
      for (const Box& box : course_.boxes) {
        if (!shows(box.x0, box.x1) || (box.role == BoxRole::Wall) != walls) continue;
        const auto* fill =
            std::array{walls ? "#8d5a3b" : "#78909c", "#d32f2f", "#b0bec580"}[static_cast<std::size_t>(box.kind)];
        rectangle(across(box.x0), down(box.top), across(box.x1), down(box.bottom), fill);
      }
    }
  }

  void drawAxis() {
    double step = 1;
    for (int index = 0; step * scaleX_ < 80; ++index) step *= index % 3 == 1 ? 2.5 : 2;
    for (auto index = static_cast<std::int64_t>(std::ceil(picture_.from / step));
         static_cast<double>(index) * step <= picture_.to; ++index) {
      const double x = static_cast<double>(index) * step;
      const std::string text = fmt::format("{:.0f} m", x);
      const double half = (labelWidth(text) / 2) + 6;
      rectangle(across(x) - 0.5, bottom_, across(x) + 0.5, bottom_ + 5, "#546e7a");
      label(std::clamp(across(x), half, pictureWidth - half), bottom_ + 18, text, R"(text-anchor="middle")");
    }
  }

  void drawTracks() {
    double legend = plotRight;
    for (std::size_t index = 0; const PictureTrack& track : picture_.tracks) {
      const auto* colour = trackColours[index % trackColours.size()];
      const auto* dashes = trackDashes[index++ % trackDashes.size()];
      const auto line = [&](std::string_view points) {
        add(R"(<polyline points="{}" fill="none" stroke="{}" stroke-width="2" stroke-linejoin="round" stroke-dasharray="{}"/>)",
            points, colour, dashes);
      };
      line(pathOf(track.points));
      for (const auto [x, y] : track.presses) {
        if (shows(x, x) && scaleX_ > 1)
          add(R"(<circle cx="{:.1f}" cy="{:.1f}" r="3.5" fill="#fff" stroke="{}" stroke-width="2"/>)", across(x),
              down(y), colour);
      }
      if (track.end && shows(track.end->x, track.end->x)) {
        add(R"(<path d="M{:.1f} {:.1f}l12 12m0 -12l-12 12" stroke="#c62828" stroke-width="3"/>)",
            across(track.end->x) - 6, down(track.end->y) - 6);
      }
      if (track.label.empty()) continue;
      legend -= labelWidth(track.label);
      label(legend, 24, track.label);
      line(fmt::format("{:.1f},20 {:.1f},20", legend - 34, legend - 6));
      legend -= 52;
    }
  }

  /// Leaves out points less than half a pixel from the last, so that a long stretch stays a small file.
  std::string pathOf(std::span<const PicturePoint> points) const {
    std::string path;
    double drawn = bottomless;
    for (const auto [x, y] : points) {
      if (!shows(x, x) || across(x) - drawn < 0.5) continue;
      drawn = across(x);
      fmt::format_to(std::back_inserter(path), "{:.1f},{:.1f} ", drawn, down(y));
    }
    return path;
  }

  void drawMarks() {
    for (int row = 0; const auto& [x, text] : picture_.marks) {
      if (!shows(x, x)) continue;
      add(R"(<path d="M{:.1f} {}V{}" stroke="#c62828" stroke-dasharray="4 3"/>)", across(x), plotTop, bottom_);
      const bool fits = across(x) + labelWidth(text) + 6 < plotRight;
      label(across(x) + (fits ? 6 : -6), plotTop + 12 + (15 * (row++ % 5)), text,
            fits ? R"(fill="#c62828")" : R"(fill="#c62828" text-anchor="end")");
    }
  }

  /// Each span goes in the first of three rows that has room for it and its label.
  void drawSpans() {
    std::array<double, 3> taken{};
    std::vector<PictureSpan> spans = picture_.spans;
    std::ranges::stable_sort(spans, {}, &PictureSpan::from);
    for (const auto& [from, to, text] : spans) {
      const auto row = std::ranges::find_if(taken, [&](double end) { return end < across(from); });
      if (!shows(from, to) || row == taken.end() || scaleX_ < 1) continue;
      const double y = bottom_ + 30 + (17.0 * static_cast<double>(row - taken.begin()));
      const double right = std::max(across(to), across(from) + 2);
      rectangle(across(from), y, right, y + 14, "#a5d6a7");
      const bool inside = labelWidth(text) + 6 < right - across(from);
      *row = right + (inside ? 2 : labelWidth(text) + 8);
      if (*row < pictureWidth) label((inside ? across(from) : right) + 3, y + 11, text, R"(font-size="11")");
    }
  }

  const Course& course_;
  const CoursePicture& picture_;
  double scaleX_;
  double scaleY_ = 0;
  double high_ = 0;
  double bottom_ = 0;
  std::string svg_;
};

}  // namespace

std::string courseSvg(const Course& course, const CoursePicture& picture) {
  const double length = picture.to - picture.from;
  if (!(length >= 1) || length > 1e7 || picture.from >= course.length() + 100 || picture.to <= 0) {
    throw Error("picture.badStretch", picture.from, picture.to, course.length());
  }
  return SvgWriter(course, picture).write();
}

}  // namespace courselab

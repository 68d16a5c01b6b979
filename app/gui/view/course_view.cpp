#include "app/gui/view/course_view.hpp"

#include <imgui_internal.h>

#include <algorithm>

#include "app/gui/view/terrain_painter.hpp"

namespace courselab::gui {
namespace {

/// The mean height of the ground in sight, which changes smoothly as the view moves.
double groundLevel(const Course& course, Range across) {
  double weighted = 0;
  double covered = 0;
  for (const std::uint32_t index : course.obstacles) {
    const Box& box = course.boxes[index];
    const double overlap = std::min(box.x1, across.high + 8) - std::max(box.x0, across.low - 8);
    if (overlap <= 0) continue;
    weighted += overlap * box.top;
    covered += overlap;
  }
  return covered > 0 ? weighted / covered : 0;
}

/// To scale, unless that would flatten the course to a line. Returns how much heights are stretched.
double fitHeights(Strip& canvas, Viewport& view, const Course& course, std::optional<double> focus) {
  const Range all = heightsOf(course);
  const double needed = all.high - all.low;
  const double toScale = canvas.metresPerPixel() * canvas.height();
  const double shown = std::min(toScale, needed * 1.5);
  if (shown >= needed) {
    view.lift = 0;
    const double low = all.low - ((shown - needed) * 0.35);
    canvas.y = {low, low + shown};
  } else {
    const double level = focus.value_or(groundLevel(course, canvas.x)) + (shown * 0.15);
    const double middle = std::clamp(level, all.low + (shown / 2), all.high - (shown / 2));
    view.lift = std::clamp(view.lift, all.low - middle, all.high - middle);
    canvas.y = {middle + view.lift - (shown / 2), middle + view.lift + (shown / 2)};
  }
  return toScale / shown;
}

/// 1, 2 or 5 times a power of ten, and at least `least`.
double roundStep(double least) {
  const double power = std::pow(10, std::floor(std::log10(least)));
  for (const double factor : {1, 2, 5}) {
    if (power * factor >= least) return power * factor;
  }
  return power * 10;
}

void drawHeightGrid(const Strip& canvas) {
  const double step = roundStep((canvas.y.high - canvas.y.low) * px(36) / canvas.height());
  for (auto line = static_cast<long>(std::ceil(canvas.y.low / step)); static_cast<double>(line) * step < canvas.y.high;
       ++line) {
    const double height = static_cast<double>(line) * step;
    const float y = std::round(canvas.pixelY(height));
    if (y < canvas.min.y + px(36) || y > canvas.max.y - px(4)) continue;
    canvas.list->AddLine({canvas.min.x, y}, {canvas.max.x, y}, faded(palette().dim, 0.09F));
    canvas.caption({canvas.min.x + px(6), y}, fmt::format("{:g}", height), faded(palette().dim, 0.8F), {0, 1});
  }
}

void drawRuler(const Strip& ruler) {
  const double step = roundStep(ruler.metresPerPixel() * px(84));
  for (auto tick = static_cast<long>(std::floor(ruler.x.low / step)); static_cast<double>(tick) * step < ruler.x.high;
       ++tick) {
    const double distance = static_cast<double>(tick) * step;
    const float x = std::round(ruler.pixelX(distance));
    if (x < ruler.min.x) continue;
    ruler.list->AddLine({x, ruler.min.y}, {x, ruler.min.y + px(7)}, palette().dim);
    if (x + px(56) < ruler.max.x)
      ruler.caption({x + px(4), ruler.min.y + px(3)}, distanceText(distance), palette().dim);
  }
}

class CourseView {
 public:
  CourseView(Session& session, const Layers& layers) : session_(session), layers_(layers), course_(session.course()) {}

  void draw() {
    ImGui::SetNextItemAllowOverlap();
    ImGui::InvisibleButton("view", ImMax(ImGui::GetContentRegionAvail(), {px(40), px(60)}),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonMiddle);
    const ImVec2 after = ImGui::GetCursorScreenPos();
    whole_ = {ImGui::GetWindowDrawList(), ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
    float lanesHeight = 0;
    for (const Lane& lane : layers_.lanes) lanesHeight += px(lane.height);
    const float squeeze = std::min(1.0F, whole_.height() * 0.45F / std::max(1.0F, lanesHeight));
    canvasBottom_ = std::round(whole_.max.y - (lanesHeight * squeeze) - px(21));

    placeCanvas();
    steer();
    const double stretch = placeCanvas();
    const bool hovered = ImGui::IsItemHovered() && !ImGui::IsItemActive();
    if (ImGui::IsItemHovered()) point();

    whole_.list->AddRectFilled(whole_.min, whole_.max, palette().panel, px(7), ImDrawFlags_RoundCornersBottom);
    clipped(canvas_, [&] { drawCanvas(stretch); });
    float top = canvasBottom_;
    const auto band = [&](float height) {
      Strip strip = whole_;
      strip.min.y = std::round(top);
      strip.max.y = std::round(top += height);
      return strip;
    };
    drawRuler(band(px(21)));
    for (const Lane& lane : layers_.lanes) drawLane(lane, band(px(lane.height) * squeeze));
    if (hovered) drawHover();
    ImGui::SetCursorScreenPos(after);
    ImGui::Dummy({});
  }

 private:
  static void clipped(const Strip& strip, const Drawing& content) {
    ImGui::PushClipRect(strip.min, strip.max, true);
    content();
    ImGui::PopClipRect();
  }

  double placeCanvas() {
    session_.view.keepWithin(course_->length());
    whole_.x = {session_.view.from, session_.view.to()};
    canvas_ = whole_;
    canvas_.max.y = canvasBottom_;
    return fitHeights(canvas_, session_.view, *course_, layers_.focusHeight);
  }

  void steer() {
    const ImGuiIO& io = ImGui::GetIO();
    Viewport& view = session_.view;
    if (ImGui::IsItemHovered()) {
      if (io.MouseWheel != 0) view.zoom(whole_.distanceAt(io.MousePos.x), std::pow(0.8, io.MouseWheel));
      view.from -= io.MouseWheelH * view.span * 0.06;
    }
    if (!ImGui::IsItemActive()) return;
    if (layers_.scrub && io.MouseDown[0] && io.MouseClickedPos[0].y > canvasBottom_) {
      layers_.scrub(whole_.distanceAt(std::clamp(io.MousePos.x, whole_.min.x, whole_.max.x)));
    } else if (ImGui::IsMouseDragging(ImGuiMouseButton_Left) || io.MouseDown[ImGuiMouseButton_Middle]) {
      view.from -= io.MouseDelta.x * whole_.metresPerPixel();
      view.lift += io.MouseDelta.y * whole_.metresPerPixel();
      ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
    }
  }

  void point() {
    const ImVec2 mouse = ImGui::GetMousePos();
    if (mouse.y > canvasBottom_) return;
    pointed_ =
        featureAt(*course_, canvas_.distanceAt(mouse.x), canvas_.valueAt(mouse.y), canvas_.metresPerPixel() * px(4));
    if (ImGui::IsItemDeactivated() && !ImGui::IsMouseDragPastThreshold(ImGuiMouseButton_Left))
      session_.selection = pointed_;
    if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) && pointed_ && pointed_->draw) {
      session_.later([&session = session_, draw = *pointed_->draw] { session.routes.showDraw(draw); });
    }
  }

  void drawCanvas(double stretch) {
    canvas_.list->AddRectFilled(canvas_.min, canvas_.max, palette().sky);
    paintStages(canvas_, *course_);
    drawHeightGrid(canvas_);
    if (layers_.underTerrain) layers_.underTerrain(canvas_);
    paintTerrain(canvas_, *course_, layers_.fadeFrom);
    if (pointed_ && pointed_ != session_.selection)
      paintFeature(canvas_, *course_, *pointed_, faded(palette().text, 0.35F));
    if (const auto& selected = session_.selection; selected && selected->segment.value_or(0) < layers_.fadeFrom) {
      paintFeature(canvas_, *course_, *selected, palette().accent);
    }
    if (stretch > 1.05)
      canvas_.tag(canvas_.max - ImVec2(px(32), px(4)), tr("view.stretched", stretch), palette().dim, {1, 1});
    // Two points fix the canvas's scale, for tests that click on the course.
    landmark("canvas", canvas_.min, canvas_.max);
    landmark("canvas/heights", {0, static_cast<float>(canvas_.y.low)}, {0, static_cast<float>(canvas_.y.high)});
    if (layers_.overTerrain) layers_.overTerrain(canvas_);
  }

  static void drawLane(const Lane& lane, Strip strip) {
    strip.list->AddLine(strip.min, {strip.max.x, strip.min.y}, palette().border);
    strip.min.y += 1;
    clipped(strip, [&] {
      lane.draw(strip);
      strip.tag(strip.min + ImVec2(px(2), px(1)), lane.title, palette().dim, {0, 0});
    });
    landmark("lanes", strip.min, strip.max);
  }

  void drawHover() const {
    const double distance = whole_.distanceAt(ImGui::GetMousePos().x);
    whole_.upright(distance, faded(palette().text, 0.3F));
    if (!ImGui::BeginTooltip()) return;
    if (pointed_) text(tr(describeFeature(*course_, *pointed_)), 0, Face::Bold);
    if (const auto segment = pointed_ ? pointed_->segment : course_->segmentAt(distance)) {
      dimText(tr("view.place", distance, *segment, stageName(course_->rules(), course_->segments[*segment].stage)));
    } else {
      dimText(fmt::format("{:.1f} m", distance));
    }
    for (const Lane& lane : layers_.lanes) {
      if (const std::string line = lane.read ? lane.read(distance) : ""; !line.empty()) text(line);
    }
    ImGui::EndTooltip();
  }

  Session& session_;
  const Layers& layers_;
  CoursePtr course_;
  Strip whole_;
  Strip canvas_;
  float canvasBottom_ = 0;
  std::optional<Feature> pointed_;
};

}  // namespace

Lane speedLane(const CoursePtr& course) {
  const auto speedAt = [course](double x) { return course->game->speed().at(std::clamp(x, 0.0, course->length())); };
  return {tr("view.speedLane"), 34,
          [course, speedAt](Strip& strip) {
            const double limit = course->rules().limits.maxSpeed;
            strip.y = {0, std::max(limit, course->game->speed().highest(0, course->length())) * 1.3};
            strip.curve(speedAt, palette().accent);
            strip.level(limit, palette().dim, tr("view.speedLimit", limit));
          },
          [speedAt](double x) { return tr("view.speedAt", speedAt(x)); }};
}

void drawCourseView(Session& session, const Layers& layers) {
  CourseView(session, layers).draw();
}

void drawCourseWorkspace(Session& session, std::string_view name, const Layers& layers, const Drawing& inspector,
                         const Drawing& table) {
  drawOverview(session, layers);
  const auto viewOverTable = [&] {
    splitTopAndBottom(
        "table", session.settings.split(name, 0.56F), [&] { drawCourseView(session, layers); },
        [&] { pane("table", table); });
  };
  splitSideBySide("inspector", session.settings.split("inspector", 340), viewOverTable,
                  [&] { pane("inspector", inspector); });
}

}  // namespace courselab::gui

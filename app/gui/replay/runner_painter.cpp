#include "app/gui/replay/runner_painter.hpp"

#include <algorithm>

namespace courselab::gui {

void paintRunner(const Strip& canvas, const Runner& runner, const Physics& physics, ImU32 colour) {
  const ImVec2 feet = canvas.at(runner.x, runner.y);
  const float tall = std::max(px(20), static_cast<float>(1.5 / canvas.metresPerPixel()));
  const auto point = [&](float across, float up) { return feet + (ImVec2(across, -up) * tall); };
  const auto limb = [&](std::initializer_list<ImVec2> joints) {
    canvas.list->AddPolyline(joints.begin(), static_cast<int>(joints.size()), colour, 0, tall * 0.085F);
  };
  const float swing = runner.grounded ? static_cast<float>(std::sin(runner.x * 2.2)) : 1;
  const ImVec2 hip = point(-0.02F, 0.42F);
  const ImVec2 neck = point(0.06F, 0.72F);
  limb({hip, neck});
  for (const float side : {swing, -swing}) {
    limb({hip, point(0.05F + (0.14F * side), 0.24F),
          point(-0.06F + (0.2F * side), 0.03F + (0.06F * std::max(0.0F, -side)))});
    limb({neck, point(0.01F - (0.15F * side), 0.56F), point(0.16F - (0.15F * side), 0.56F - (0.06F * side))});
  }
  canvas.list->AddCircleFilled(point(0.09F, 0.87F), tall * 0.13F, colour);

  const Range across{runner.x - physics.halfWidth, runner.x + physics.halfWidth};
  canvas.fill(across, {runner.y, runner.y + physics.stepUp}, faded(colour, 0.3F));
  canvas.list->AddLine({canvas.pixelX(across.low), feet.y}, {canvas.pixelX(across.high), feet.y}, colour, px(2));
}

}  // namespace courselab::gui

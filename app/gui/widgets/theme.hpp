#pragma once

#include <imgui.h>

#include <cstddef>

namespace courselab::gui {

struct Palette {
  ImU32 background, panel, raised, hover, border;
  ImU32 text, dim, onAccent;
  ImU32 accent, good, warning, bad;
  ImU32 sky, ground, turf, wall, runner;
};

/// How something stands. Each tone has an icon as well as a colour.
enum class Tone { Plain, Info, Good, Warning, Bad };

void applyTheme(bool light, float scale);

const Palette& palette();
ImU32 toneColour(Tone tone);
const char* toneIcon(Tone tone);
ImU32 stageColour(std::size_t stage);
/// For lines that only need telling apart, such as ghosts.
ImU32 seriesColour(std::size_t index);

ImU32 faded(ImU32 colour, float alpha);
ImU32 blend(ImU32 from, ImU32 to, float amount);
ImVec4 colourVector(ImU32 colour);

/// A length given for a display at 100%, in this display's pixels.
float px(float length);

}  // namespace courselab::gui

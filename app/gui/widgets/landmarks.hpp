#pragma once

#include <imgui.h>

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace courselab::gui {

/// What one frame showed and where, so that tests can click and read as a user does. Kept only while one is watched.
struct Landmarks {
  struct Place {
    ImVec2 min;
    ImVec2 max;
  };
  std::map<std::string, Place, std::less<>> places;
  std::vector<std::string> texts;
};

void watchLandmarks(Landmarks* landmarks);

/// Names the last item. The shared controls name themselves by their string key.
void landmark(std::string_view name);
void landmark(std::string_view name, ImVec2 min, ImVec2 max);
void noteShown(std::string_view text);

}  // namespace courselab::gui

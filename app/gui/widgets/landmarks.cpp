#include "app/gui/widgets/landmarks.hpp"

namespace courselab::gui {
namespace {

Landmarks* watched = nullptr;

}  // namespace

void watchLandmarks(Landmarks* landmarks) {
  watched = landmarks;
}

void landmark(std::string_view name) {
  if (watched != nullptr && ImGui::IsItemVisible()) landmark(name, ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
}

void landmark(std::string_view name, ImVec2 min, ImVec2 max) {
  if (watched != nullptr) watched->places[std::string(name)] = {min, max};
}

void noteShown(std::string_view text) {
  if (watched != nullptr) watched->texts.emplace_back(text);
}

}  // namespace courselab::gui

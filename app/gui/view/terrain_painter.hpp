#pragma once

#include "app/gui/view/strip.hpp"
#include "core/course/feature.hpp"

namespace courselab::gui {

/// The heights worth showing: from the holes' depths to above the highest jump-off.
Range heightsOf(const Course& course);

void paintBox(const Strip& strip, const Box& box, ImU32 turf, float alpha = 1);

/// Segments from `fadeFrom` on are only hinted at.
void paintTerrain(const Strip& strip, const Course& course, std::size_t fadeFrom = SIZE_MAX);

/// Another course's edges as a line, to compare against. Boxes that `same` has too are left out.
void paintOutline(const Strip& strip, const Course& course, ImU32 colour, const Course* same = nullptr);

/// Tints, borders and names.
void paintStages(const Strip& strip, const Course& course);

void paintFeature(const Strip& strip, const Course& course, const Feature& feature, ImU32 colour);

/// The stage's name, or its number when it has none.
std::string stageName(const Rules& rules, std::size_t stage);

}  // namespace courselab::gui

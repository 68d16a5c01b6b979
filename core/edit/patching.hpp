#pragma once

#include "core/course/course.hpp"

// Changes to one segment of one day, as patches. Every draw is still taken, so all other draws keep their values.
// Each function returns the course's rules with the patch, and throws an Error when the course cannot be patched.

namespace courselab {

/// Only a date's course from the table has patches.
bool canPatch(const Course& course);

/// What a sizing draw decides, in metres: a length, a width, a rise, or the wall's distance into its ground.
double measureOf(const Course& course, std::size_t segment, DrawRole role);

/// Sets that measure, as nearly as thousandths of the stage's range allow.
Rules withMeasure(const Course& course, std::size_t segment, DrawRole role, double metres);

/// Switches the hole (`GapRoll`) or the wall (`WallRoll`) on or off.
Rules withRoll(const Course& course, std::size_t segment, DrawRole roll, bool on);

/// Without the patches of one segment, or of the whole day.
Rules withoutPatches(Rules rules, Seed day, std::optional<std::uint32_t> segment = {});

}  // namespace courselab

#pragma once

#include "core/trace/difference.hpp"
#include "core/trace/draw_keys.hpp"

namespace courselab {

/// A draw that segment `index` of `a` skipped, added or moved, by labels, sites or the count.
std::optional<Difference> diffDrawOrder(const Outline& a, const Outline& b, std::size_t index, const DrawKeys& keys);

/// How far boxes may be apart because one trace rounded them.
double boxTolerance(const Trace& a, const Trace& b);

/// Solid and hazard boxes of segment `index` that differ, when both traces have its boxes.
std::optional<Difference> diffBoxes(const Outline& a, const Outline& b, std::size_t index, double tolerance);

}  // namespace courselab

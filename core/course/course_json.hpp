#pragma once

#include "core/course/course.hpp"
#include "core/text/json.hpp"

namespace courselab {

std::string_view boxKindName(BoxKind kind);

/// `{x0, x1, top}`, with `bottom`, `kind` and `label` only where a script set them.
Json boxJson(const Layout& layout, const Box& box);

/// The shape that `courselab course --json` prints. Draws are as the generator gave them, before patches.
Json courseJson(const Course& course);

}  // namespace courselab

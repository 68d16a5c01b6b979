#pragma once

#include "core/text/file.hpp"
#include "core/trace/trace.hpp"

namespace courselab {

inline constexpr std::uintmax_t maxTraceBytes = 1 << 30;
inline constexpr std::size_t maxTraceEvents = 10'000'000;

/// A `courselab-trace/1` file, or a bare list of values. Errors give the name and the line.
Trace parseTrace(std::string_view text, std::string name, const SeedRule& rule);
Trace loadTrace(const Path& path, const SeedRule& rule);

}  // namespace courselab

#pragma once

#include "core/solve/prospects.hpp"

namespace courselab {

struct Landing {
  const Ground* ground = nullptr;
  Tick tick = 0;
};

struct Line {
  std::vector<std::uint32_t> presses;
  /// The start first.
  std::vector<Landing> landings;
};

/// A way to stay alive as long as the prospects allow, played as a careful person would.
Line traceLine(Flights& flights, const Prospects& prospects);

}  // namespace courselab

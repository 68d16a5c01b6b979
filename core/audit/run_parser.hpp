#pragma once

#include "core/audit/known_games.hpp"
#include "core/audit/run.hpp"

namespace courselab {

inline constexpr std::size_t maxRunBytes = 128 << 20;

/// A client may not set `submittedAt` or `serverSeconds`, so in its text they are ignored.
enum class Origin { Trusted, Client };

/// One JSON object. Throws an Error that names the field when the run is malformed. `games` gives its time zone.
Run parseRun(std::string_view text, const KnownGames& games, Origin origin = Origin::Trusted);

/// The same into `run`, whose memory is used again. After an Error it holds the id and name, if they could be read.
void parseRunInto(Run& run, std::string_view text, const KnownGames& games, Origin origin = Origin::Trusted);

}  // namespace courselab

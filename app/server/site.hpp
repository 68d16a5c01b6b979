#pragma once

#include <map>
#include <string>

#include "core/course/game.hpp"
#include "core/text/file.hpp"

namespace courselab::server {

/// Contents by path, such as "kit/recorder.js".
using Site = std::map<std::string, std::string>;

/// The kit, the page, and the game's rules and script.
Site siteOf(const Game& game);

/// Unless `force` is set, writes nothing if a file would be lost: only the rules and the script of an earlier export
/// are replaced by other content.
void exportSite(const Site& site, const Path& folder, bool force);

/// Adds the words of this folder to the string table. Call it before there are other threads.
void addServerStrings();

}  // namespace courselab::server

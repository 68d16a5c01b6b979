#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace courselab {

using Path = std::filesystem::path;

/// Text is UTF-8 throughout, whatever the system's own spelling of paths is.
Path pathFromText(std::string_view utf8);
std::string pathText(const Path& path);

/// `-` is standard input. Throws an Error that names the file when it cannot be read or is longer than `maxBytes`.
std::string readFile(const Path& path, std::uintmax_t maxBytes);

/// Replaces the file in one step, so that a crash or a full disk leaves the old content whole.
void writeFile(const Path& path, std::string_view content);

enum class Depth { Flat, Nested };

/// The files in a folder, hidden ones aside, whose names end in one of these, in any letter case, by name.
std::vector<Path> filesIn(const Path& folder, std::initializer_list<std::string_view> extensions,
                          Depth depth = Depth::Flat);

}  // namespace courselab

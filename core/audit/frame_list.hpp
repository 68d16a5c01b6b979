#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace courselab {

/// Reads the inside of a JSON array of frame lengths, which is nearly all of a run's text, several times faster than
/// a general parser: a clock gives few different lengths, so each spelling is converted once.
/// False for anything but plain numbers that are not negative, which is then the general parser's to read or explain.
bool readFrameList(std::string_view list, std::vector<double>& frames);

/// How many bytes at the start are certainly just numbers and commas. It may stop a vector's length short.
std::size_t skipNumbers(std::string_view text);

}  // namespace courselab

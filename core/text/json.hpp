#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

namespace courselab {

/// Keeps keys in the order written.
using Json = nlohmann::ordered_json;

inline constexpr std::size_t maxJsonDepth = 64;
inline constexpr std::size_t maxJsonKeys = 10'000;

/// For documents that people edit. Throws an Error with the line and column, or for a key given twice.
Json parseJson(std::string_view text);

/// One line, with each number as the shortest text that reads back as the same double, which `Json::dump` does not
/// promise. Numbers that are not finite become null.
std::string jsonText(const Json& value);

}  // namespace courselab

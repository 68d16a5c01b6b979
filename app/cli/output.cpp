#include "app/cli/output.hpp"

#include "core/script/script.hpp"

namespace courselab::cli {

void addJsonFlag(CLI::App& app, bool& json) {
  app.add_flag("--json", json, "Print JSON, and nothing else, on standard output");
}

void printJson(const Json& value) {
  fmt::println("{}", jsonText(value));
}

void printNote(std::string_view text) {
  fmt::println(stderr, "courselab: {}", printable(text));
}

std::string printable(std::string_view text) {
  std::string safe;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const auto byte = static_cast<unsigned char>(text[i]);
    const bool wideControl = byte == 0xC2 && i + 1 < text.size() && static_cast<unsigned char>(text[i + 1]) < 0xA0;
    if (wideControl) ++i;
    if (byte < 0x20 || byte == 0x7F || wideControl) {
      safe += "\uFFFD";
    } else {
      safe += text[i];
    }
  }
  return safe;
}

std::string rulesTitle(const Game& game) {
  if (game.isStandIn()) return "the stand-in rules (Courselab's numbers, not the game's own)";
  if (borrowsStandInPhysics(game)) return "the script, with the stand-in's physics (not the game's own)";
  if (game.code()) return "the script";
  return game.rules().name.empty() ? "the given rules" : fmt::format("the rules \"{}\"", printable(game.rules().name));
}

}  // namespace courselab::cli

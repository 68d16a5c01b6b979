#include "app/gui/widgets/fonts.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include <array>
#include <map>
#include <nlohmann/json.hpp>

namespace courselab::gui {
namespace {

constexpr float bodySize = 17;
constexpr std::uintmax_t maxFontBytes = 64 << 20;

struct Fonts {
  /// ImGui reads glyphs as they are first needed, so the bytes stay.
  std::map<Path, std::string> files;
  std::map<std::string, std::string, std::less<>> icons;
  ImFont* regular = nullptr;
  ImFont* bold = nullptr;
  ImFont* mono = nullptr;
} fonts;

ImFont* addFont(const Path& path, float size, ImFontConfig config) {
  std::string& bytes = fonts.files[path];
  if (bytes.empty()) bytes = readFile(path, maxFontBytes);
  config.FontDataOwnedByAtlas = false;
  return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(bytes.data(), static_cast<int>(bytes.size()), size, &config);
}

ImFont* addFamily(const Path& folder, const char* latin, const char* japanese) {
  // The text fonts have glyphs of their own where the icons are.
  static constexpr std::array<ImWchar, 3> iconRange = {0xE000, 0xF8FF, 0};
  ImFontConfig config;
  config.GlyphExcludeRanges = iconRange.data();
  ImFont* font = addFont(folder / latin, bodySize, config);
  // A size is a line's height, and these two fonts leave no room above and below their glyphs.
  config.MergeMode = true;
  addFont(folder / japanese, 14, config);
  config.GlyphExcludeRanges = nullptr;
  config.GlyphOffset.y = 2;
  addFont(folder / "lucide.ttf", 15, config);
  return font;
}

}  // namespace

void loadFonts(const Path& folder) {
  fonts.regular = addFamily(folder, "Inter_400Regular.ttf", "BIZUDPGothic_400Regular.ttf");
  fonts.bold = addFamily(folder, "Inter_600SemiBold.ttf", "BIZUDPGothic_700Bold.ttf");
  fonts.mono = addFamily(folder, "JetBrainsMono_400Regular.ttf", "BIZUDPGothic_400Regular.ttf");
  const auto codepoints = nlohmann::json::parse(readFile(folder / "codepoints.json", maxFontBytes));
  for (const auto& [name, codepoint] : codepoints.items()) {
    std::array<char, 5> utf8{};
    ImTextCharToUtf8(utf8.data(), codepoint.get<unsigned>());
    fonts.icons[name] = utf8.data();
  }
}

const std::string& icon(std::string_view name) {
  static const std::string unknown = "?";
  const auto found = fonts.icons.find(name);
  return found == fonts.icons.end() ? unknown : found->second;
}

UseFace::UseFace(Face face) {
  const std::array<std::pair<ImFont*, float>, 6> faces = {{{fonts.regular, bodySize},
                                                           {fonts.bold, bodySize},
                                                           {fonts.mono, bodySize},
                                                           {fonts.regular, 15},
                                                           {fonts.bold, 20},
                                                           {fonts.regular, 44}}};
  const auto [font, size] = faces[static_cast<std::size_t>(face)];
  ImGui::PushFont(font, size);
}

UseFace::~UseFace() {
  ImGui::PopFont();
}

}  // namespace courselab::gui

#include "app/gui/shell/settings.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/text/error.hpp"
#include "core/text/json.hpp"

namespace courselab::gui {
namespace {

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

Language systemLanguage() {
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (!environment(name).empty()) return environment(name).starts_with("ja") ? Language::Japanese : Language::English;
  }
  return Language::English;
}

Path settingsFile() {
  return configFolder() / "settings.json";
}

}  // namespace

Path homeFolder() {
#ifdef _WIN32
  return environment("USERPROFILE");
#else
  return environment("HOME");
#endif
}

Path configFolder() {
#if defined(_WIN32)
  return Path(environment("APPDATA")) / "Courselab";
#elif defined(__APPLE__)
  return homeFolder() / "Library/Application Support/Courselab";
#else
  const Path chosen = environment("XDG_CONFIG_HOME");
  return (chosen.is_absolute() ? chosen : homeFolder() / ".config") / "courselab";
#endif
}

Settings Settings::load() {
  Settings defaults{.language = systemLanguage()};
  try {
    const Json json = parseJson(readFile(settingsFile(), 1 << 20));
    Settings settings = defaults;
    if (json.contains("language"))
      settings.language = json["language"] == "ja" ? Language::Japanese : Language::English;
    settings.lightTheme = json.value("lightTheme", false);
    settings.zoom = std::clamp(json.value("zoom", 1.0F), 0.7F, 2.0F);
    settings.windowSize = {std::clamp(json.value("width", defaults.windowSize.x), 1024.0F, 8000.0F),
                           std::clamp(json.value("height", defaults.windowSize.y), 600.0F, 8000.0F)};
    for (const std::string& file : json.value("recentFiles", std::vector<std::string>())) {
      settings.recentFiles.push_back(pathFromText(file));
    }
    if (!settings.recentFiles.empty()) settings.lastFolder = settings.recentFiles.front().parent_path();
    settings.splits = json.value("splits", defaults.splits);
    return settings;
  } catch (const std::exception&) {
    return defaults;
  }
}

void Settings::save() const {
  Json recent = Json::array();
  for (const Path& file : recentFiles) recent.push_back(pathText(file));
  const Json json = {{"language", language == Language::Japanese ? "ja" : "en"},
                     {"lightTheme", lightTheme},
                     {"zoom", zoom},
                     {"width", windowSize.x},
                     {"height", windowSize.y},
                     {"recentFiles", recent},
                     {"splits", splits}};
  std::error_code reportedByTheWrite;
  std::filesystem::create_directories(configFolder(), reportedByTheWrite);
  writeFile(settingsFile(), jsonText(json) + '\n');
}

void Settings::remember(const Path& file) {
  const Path absolute = std::filesystem::absolute(file).lexically_normal();
  lastFolder = absolute.parent_path();
  std::erase(recentFiles, absolute);
  recentFiles.insert(recentFiles.begin(), absolute);
  if (recentFiles.size() > 10) recentFiles.resize(10);
}

float& Settings::split(std::string_view name, float initially) {
  return splits.try_emplace(std::string(name), initially).first->second;
}

}  // namespace courselab::gui

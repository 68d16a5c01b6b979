#include "app/server/site.hpp"

#include "core/rules/rules_file.hpp"
#include "core/text/error.hpp"

namespace courselab {

std::span<const EmbeddedFile> webFiles();
std::span<const EmbeddedFile> serverStrings();

namespace server {
namespace {

constexpr const char* rulesName = "rules.json";
constexpr const char* scriptName = "game.js";

/// The ids travel inside the rules, so that no cache can pair one version's rules with another's ids.
std::string exportedRules(const Game& game) {
  Json exported = {{"rulesId", game.unpatchedId()}, {"patchedIds", Json::object()}, {"standIn", game.isStandIn()}};
  for (const auto& [day, id] : game.patchedIds()) exported["patchedIds"][std::to_string(day)] = id;
  if (game.code()) exported["script"] = scriptName;
  Json document = rulesToJson(game.rules());
  document["exported"] = std::move(exported);
  return jsonText(document) + '\n';
}

bool wasExported(const Path& folder, std::string_view name) {
  if (name != rulesName && name != scriptName) return false;
  try {
    const Json rules = parseJson(readFile(folder / rulesName, maxRulesBytes));
    return rules.contains(Json::json_pointer(name == rulesName ? "/exported" : "/exported/script"));
  } catch (const Error&) {
    return false;
  }
}

bool wouldBeLost(const Path& folder, const std::string& name, const std::string& content) {
  std::error_code error;
  const auto size = std::filesystem::file_size(folder / name, error);
  if (error || wasExported(folder, name)) return false;
  return size != content.size() || readFile(folder / name, size) != content;
}

}  // namespace

Site siteOf(const Game& game) {
  Site site = {{rulesName, exportedRules(game)}};
  for (const auto& [name, content] : webFiles()) site.emplace(name, content);
  if (game.code()) {
    // A script that cannot make a course fails here, and not in front of the first player.
    game.code()->layOut(game.rules(), game.rules().seed.today());
    site.emplace(scriptName, game.code()->source());
  }
  return site;
}

void exportSite(const Site& site, const Path& folder, bool force) {
  for (const auto& [name, content] : site) {
    if (!force && wouldBeLost(folder, name, content)) throw Error("export.wouldReplace", pathText(folder / name));
  }
  for (const auto& [name, content] : site) {
    const Path path = folder / name;
    std::error_code error;
    std::filesystem::create_directories(path.parent_path(), error);
    if (error) throw Error("file.cannotWrite", pathText(path), error.message());
    writeFile(path, content);
  }
}

void addServerStrings() {
  addStrings(serverStrings());
}

}  // namespace server
}  // namespace courselab

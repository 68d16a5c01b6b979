#include "core/rules/rules_file.hpp"

#include <fmt/format.h>

#include <charconv>
#include <cmath>

#include "core/random/dates.hpp"
#include "core/rules/rules_check.hpp"
#include "core/text/error.hpp"
#include "core/text/scanner.hpp"

namespace courselab {

std::span<const EmbeddedFile> builtInRules();

namespace {

std::optional<std::uint32_t> parseUnsigned(std::string_view text) {
  const bool hex = text.starts_with("0x") || text.starts_with("0X");
  const std::string_view digits = text.substr(hex ? 2 : 0);
  std::uint32_t value = 0;
  const auto [stop, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value, hex ? 16 : 10);
  return error == std::errc() && stop == digits.data() + digits.size() ? std::optional(value) : std::nullopt;
}

/// A value of the document that knows its own name, for errors.
class Field {
 public:
  Field(const Json& value, std::string name) : value_(&value), name_(std::move(name)) {}

  const std::string& name() const { return name_; }
  bool has(std::string_view key) const { return value_->contains(key) && !value_->at(key).is_null(); }

  Field operator[](std::string_view key) const {
    expect(value_->is_object(), "rules.wantObject");
    if (!value_->contains(key)) throw Error("rules.missing").at(nameOf(key));
    return {value_->at(key), nameOf(key)};
  }

  std::vector<Field> items() const {
    expect(value_->is_array(), "rules.wantList");
    std::vector<Field> fields;
    for (const Json& item : *value_) fields.emplace_back(item, fmt::format("{}[{}]", name_, fields.size()));
    return fields;
  }

  std::vector<std::pair<std::string, Field>> members() const {
    expect(value_->is_object(), "rules.wantObject");
    std::vector<std::pair<std::string, Field>> fields;
    for (const auto& [key, item] : value_->items()) fields.emplace_back(key, Field(item, nameOf(excerpt(key))));
    return fields;
  }

  double number() const {
    expect(value_->is_number(), "rules.wantNumber");
    return value_->get<double>();
  }

  int integer() const {
    expect(number() == std::trunc(number()) && std::abs(number()) < 1e9, "rules.wantInteger");
    return static_cast<int>(number());
  }

  std::string text() const {
    expect(value_->is_string(), "rules.wantText");
    return value_->get<std::string>();
  }

  Range pair() const {
    expect(value_->is_array() && value_->size() == 2, "rules.wantPair");
    return {items()[0].number(), items()[1].number()};
  }

  std::uint32_t bits() const {
    const auto value = parseUnsigned(value_->is_string() ? text() : jsonText(*value_));
    expect(value.has_value(), "rules.wantBits");
    return *value;
  }

 private:
  std::string nameOf(std::string_view key) const {
    return name_.empty() ? std::string(key) : fmt::format("{}.{}", name_, key);
  }

  void expect(bool fits, std::string_view wanted) const {
    if (!fits) throw Error("rules.wrongType", Message(wanted), excerpt(jsonText(*value_))).at(name_);
  }

  const Json* value_;
  std::string name_;
};

void checkFormat(const Field& root) {
  if (!root.has("format")) throw Error("rules.notRules", rulesFormat);
  const std::string format = root["format"].text();
  if (format == rulesFormat) return;
  if (format.starts_with("courselab-rules/")) throw Error("rules.laterFormat", excerpt(format)).at("format");
  throw Error("rules.notRules", rulesFormat);
}

Physics readPhysics(const Field& field) {
  return {.dtCap = field["dtCap"].number(),
          .gravity = field["gravity"].number(),
          .jump = field["jump"].number(),
          .airJump = field["airJump"].number(),
          .airJumps = field["airJumps"].integer(),
          .halfWidth = field["halfWidth"].number(),
          .stepUp = field["stepUp"].number(),
          .killY = field["killY"].number()};
}

Stage readStage(const Field& field) {
  return {.name = field.has("name") ? field["name"].text() : "",
          .from = field["from"].number(),
          .length = field["length"].pair(),
          .gapChance = field["gapChance"].number(),
          .gapSize = field["gapSize"].pair(),
          .rise = field["rise"].pair(),
          .wallChance = field["wallChance"].number(),
          .wallHeight = field["wallHeight"].pair()};
}

DayPatches readDayPatches(const Field& day) {
  DayPatches patches;
  for (const auto& [key, segment] : day.members()) {
    const auto index = parseUnsigned(key);
    if (!index) throw Error("rules.patchSegment").at(segment.name());
    if (patches.contains(*index)) throw Error("rules.patchRepeated").at(segment.name());
    SegmentPatches& values = patches[*index];
    for (const auto& [name, value] : segment.members()) values[name] = value.number();
  }
  return patches;
}

void readPatches(const Field& field, Rules& rules) {
  for (const auto& [key, day] : field.members()) {
    Seed seed = 0;
    try {
      seed = parseDateDigits(key, rules.seed);
    } catch (const Error& error) {
      throw error.at(field.name());
    }
    if (!rules.patches.emplace(seed, readDayPatches(day)).second) throw Error("rules.patchRepeated").at(day.name());
  }
}

Json pairJson(Range range) {
  return {range.low, range.high};
}

}  // namespace

Rules rulesFromJson(const Json& document) {
  const Field root(document, "");
  checkFormat(root);
  Rules rules;
  if (root.has("name")) rules.name = root["name"].text();
  rules.seed = {root["seed"]["utcOffsetMinutes"].integer(), root["seed"]["xor"].bits()};
  rules.limits = {root["limits"]["maxSpeed"].number(), root["limits"]["maxDistance"].number()};
  for (const Field& point : root["speed"].items()) rules.speed.push_back({point.pair().low, point.pair().high});
  rules.physics = readPhysics(root["physics"]);
  const Field terrain = root["terrain"];
  rules.terrain = {terrain["runway"].number(), terrain["maxTop"].number(), terrain["wallWidth"].number(),
                   terrain["wallAt"].pair()};
  for (const Field& name : root["draws"].items()) rules.draws.push_back(name.text());
  for (const Field& stage : root["stages"].items()) rules.stages.push_back(readStage(stage));
  if (root.has("patches")) readPatches(root["patches"], rules);
  checkRules(rules);
  return rules;
}

Rules loadRules(const Path& path) {
  return parseRules(readFile(path, maxRulesBytes), path);
}

Rules parseRules(std::string_view text, const Path& path) {
  try {
    return rulesFromJson(parseJson(text));
  } catch (const Error& error) {
    throw error.at(pathText(path));
  }
}

Json rulesToJson(const Rules& rules) {
  const Physics& physics = rules.physics;
  const Terrain& terrain = rules.terrain;
  Json document = {
      {"format", rulesFormat},
      {"name", rules.name},
      {"seed",
       {{"utcOffsetMinutes", rules.seed.utcOffsetMinutes}, {"xor", fmt::format("0x{:08X}", rules.seed.xorMask)}}},
      {"limits", {{"maxSpeed", rules.limits.maxSpeed}, {"maxDistance", rules.limits.maxDistance}}},
      {"speed", Json::array()},
      {"physics",
       {{"dtCap", physics.dtCap},
        {"gravity", physics.gravity},
        {"jump", physics.jump},
        {"airJump", physics.airJump},
        {"airJumps", physics.airJumps},
        {"halfWidth", physics.halfWidth},
        {"stepUp", physics.stepUp},
        {"killY", physics.killY}}},
      {"terrain",
       {{"runway", terrain.runway},
        {"maxTop", terrain.maxTop},
        {"wallWidth", terrain.wallWidth},
        {"wallAt", pairJson(terrain.wallAt)}}},
      {"draws", rules.draws},
      {"stages", Json::array()},
      {"patches", Json::object()}};
  for (const SpeedPoint& point : rules.speed) document["speed"].push_back(pairJson({point.distance, point.speed}));
  for (const Stage& stage : rules.stages) {
    document["stages"].push_back({{"name", stage.name},
                                  {"from", stage.from},
                                  {"length", pairJson(stage.length)},
                                  {"gapChance", stage.gapChance},
                                  {"gapSize", pairJson(stage.gapSize)},
                                  {"rise", pairJson(stage.rise)},
                                  {"wallChance", stage.wallChance},
                                  {"wallHeight", pairJson(stage.wallHeight)}});
  }
  for (const auto& [day, segments] : rules.patches) {
    Json& patched = document["patches"][fmt::to_string(day)] = Json::object();
    for (const auto& [segment, values] : segments) patched[fmt::to_string(segment)] = values;
  }
  return document;
}

std::string_view standInRulesText() {
  return builtInRules().front().content;
}

const Rules& standInRules() {
  static const Rules rules = rulesFromJson(Json::parse(standInRulesText()));
  return rules;
}

}  // namespace courselab

#include "core/audit/audit_export.hpp"

#include <fmt/format.h>

#include <cstdlib>

namespace courselab {

Json entryJson(const AuditEntry& entry, Language language) {
  Json json = Json::object();
  json.get_ref<Json::object_t&>().reserve(10);
  json["id"] = runIdJson(entry.id, entry.idIsNumber);
  json["verdict"] = verdictName(entry.verdict());
  json["findings"] = findingsJson(entry.findings, language);
  if (!entry.name.empty()) json["name"] = entry.name;
  if (entry.key.empty()) return json;
  json["seed"] = entry.seed;
  json["distance"] = entry.distance;
  json["elapsed"] = entry.elapsed;
  if (entry.replayed) json["replayed"] = *entry.replayed;
  if (entry.submittedAt) json["submittedAt"] = instantText(*entry.submittedAt);
  json["key"] = entry.key;
  return json;
}

std::string zonedText(Instant instant, const SeedRule& zone) {
  const int offset = zone.utcOffsetMinutes;
  const std::string clock = instantText(instant + std::chrono::minutes(offset));
  const std::size_t split = clock.find('T');
  std::string text = fmt::format("{} {} UTC", clock.substr(0, split), clock.substr(split + 1, 8));
  if (offset != 0) text += fmt::format("{}{}", offset < 0 ? '-' : '+', std::abs(offset) / 60);
  if (offset % 60 != 0) text += fmt::format(":{:02}", std::abs(offset) % 60);
  return text;
}

std::vector<std::string> entryHeadings() {
  return {"id", "name", "seed", "distance", "elapsed", "submittedAt", "replayed", "verdict", "findings", "messages"};
}

std::vector<std::string> entryCells(const AuditEntry& entry, Language language) {
  std::string codes;
  std::string messages;
  for (const Finding& finding : entry.findings) {
    const std::string_view space = codes.empty() ? "" : " ";
    codes.append(space).append(codeName(finding.code));
    messages.append(space).append(finding.message.text(language));
  }
  const auto number = [&](auto value) { return entry.key.empty() ? std::string() : fmt::to_string(value); };
  return {entry.id,
          entry.name,
          number(entry.seed),
          number(entry.distance),
          number(entry.elapsed),
          entry.submittedAt.transform(instantText).value_or(""),
          entry.replayed.transform(number).value_or(""),
          std::string(verdictName(entry.verdict())),
          codes,
          messages};
}

}  // namespace courselab

#include "core/audit/run.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <span>

#include "core/audit/frame_sums.hpp"

namespace courselab {
namespace {

/// Tells runs apart; it guards no secret.
class KeyHash {
 public:
  void addWord(std::uint64_t word) { state_ = mixed(state_, word); }
  void addNumber(double number) { addWord(std::bit_cast<std::uint64_t>(number + 0.0)); }

  void addText(std::string_view text) {
    addWord(text.size());
    for (const char byte : text) addWord(static_cast<unsigned char>(byte));
  }

  /// The sums only have to tell apart recordings that agree in name, claim, length and presses.
  void addFrames(std::span<const double> frames) {
    addWord(frames.size());
    const std::size_t whole = frames.size() - (frames.size() % fletcherLanes);
    for (const std::uint64_t sum : fletcherSums(frames.first(whole))) addWord(sum);
    for (const double ms : frames.subspan(whole)) addNumber(ms);
  }

  std::string text() const { return fmt::format(FMT_COMPILE("{:016x}"), mixed(mixed(state_, 0), 0)); }

 private:
  static std::uint64_t mixed(std::uint64_t state, std::uint64_t word) {
    const std::uint64_t product = (std::rotl(state, 23) ^ word) * 0x9E3779B97F4A7C15;
    return product ^ (product >> 32);
  }

  std::uint64_t state_ = 0x243F6A8885A308D3;
};

Json claimJson(const Run& run) {
  Json json = {{"format", runFormat}};
  if (!run.id.empty()) json["id"] = runIdJson(run.id, run.idIsNumber);
  if (!run.name.empty()) json["name"] = run.name;
  json["seed"] = run.unfitSeed ? Json(*run.unfitSeed) : Json(run.seed);
  json["distance"] = run.distance;
  json["elapsed"] = run.elapsed;
  if (run.submittedAt) {
    json["submittedAt"] = run.submittedText.empty() ? instantText(*run.submittedAt) : run.submittedText;
  }
  if (run.serverSeconds) json["serverSeconds"] = *run.serverSeconds;
  if (!run.rules.empty()) json["rules"] = run.rules;
  return json;
}

template <class Item>
void appendList(std::string& out, std::string_view name, const std::vector<Item>& items, auto write) {
  fmt::memory_buffer list;
  for (const Item& item : items) {
    if (list.size() > 0) list.push_back(',');
    write(fmt::appender(list), item);
  }
  fmt::format_to(std::back_inserter(out), ",\"{}\":[{}]", name, std::string_view(list.data(), list.size()));
}

/// Frames are nearly all that a server writes. A clock gives few different lengths, so each is spelled once.
void appendFrames(std::string& out, std::span<const double> frames) {
  struct Spelling {
    std::uint64_t bits = 0;
    std::array<char, 32> text{'0', ','};
    std::size_t size = 2;
  };
  std::array<Spelling, 256> known;
  out += ",\"frames\":[";
  std::size_t end = out.size();
  for (const double ms : frames) {
    const auto bits = std::bit_cast<std::uint64_t>(ms);
    Spelling& slot = known[(bits * 0x9E3779B97F4A7C15) >> 56];
    if (slot.bits != bits) {
      slot.bits = bits;
      slot.size = fmt::format_to(slot.text.data(), "{},", ms) - slot.text.data();
    }
    if (end + slot.text.size() > out.size()) out.resize((2 * end) + slot.text.size());
    std::memcpy(&out[end], slot.text.data(), slot.text.size());
    end += slot.size;
  }
  out.resize(end);
  out.back() = ']';
}

}  // namespace

void stampRun(Run& run, Instant submittedAt, std::optional<double> serverSeconds) {
  run.submittedAt = submittedAt;
  run.submittedPrecision = {};
  run.submittedText.clear();
  run.serverSeconds = serverSeconds;
}

std::string runKey(const Run& run) {
  KeyHash hash;
  hash.addNumber(run.unfitSeed.value_or(run.seed));
  hash.addText(run.name);
  // A spreadsheet drops a number's last digits and a time's seconds.
  hash.addNumber(std::round(run.distance * 1000));
  hash.addNumber(std::round(run.elapsed * 1000));
  hash.addFrames(run.recording.frames);
  for (const std::uint32_t frame : run.recording.presses) hash.addWord(frame);
  if (run.name.empty() && !run.hasRecording()) {
    // Nothing else tells two players with one score apart.
    hash.addText(run.id);
    hash.addWord(
        std::chrono::floor<std::chrono::minutes>(run.submittedAt.value_or(Instant()).time_since_epoch()).count());
  }
  return hash.text();
}

std::string runText(const Run& run) {
  std::string out = jsonText(claimJson(run));
  if (!run.hasRecording()) return out;
  out.pop_back();
  const auto number = [](fmt::appender to, auto value) { return fmt::format_to(to, FMT_COMPILE("{}"), value); };
  appendFrames(out, run.recording.frames);
  appendList(out, "presses", run.recording.presses, number);
  if (!run.recording.checks.empty()) {
    appendList(out, "checks", run.recording.checks, [](fmt::appender to, const Check& check) {
      return fmt::format_to(to, FMT_COMPILE("[{},{},{}]"), check.frame, check.x, check.y);
    });
  }
  out += '}';
  return out;
}

Json runIdJson(const std::string& id, bool isNumber) {
  if (id.empty()) return nullptr;
  return isNumber ? Json(std::stoll(id)) : Json(id);
}

}  // namespace courselab

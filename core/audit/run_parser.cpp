#include "core/audit/run_parser.hpp"

#include <fmt/format.h>
#include <simdjson.h>

#include <bitset>
#include <charconv>
#include <cmath>

#include "core/audit/frame_list.hpp"
#include "core/audit/run_fields.hpp"
#include "core/text/scanner.hpp"

namespace courselab {
namespace {

namespace ondemand = simdjson::ondemand;

std::optional<RunField> fieldWithKey(std::string_view key) {
  const auto sameLetter = [](char a, char b) { return (a | 0x20) == (b | 0x20); };
  const auto found =
      std::ranges::find_if(runFieldNames, [&](auto name) { return std::ranges::equal(name, key, sameLetter); });
  return found == runFieldNames.end() ? std::nullopt
                                      : std::optional(static_cast<RunField>(found - runFieldNames.begin()));
}

/// What is between the brackets of the first array called "frames", or nothing.
std::string_view framesInside(std::string_view text) {
  constexpr std::string_view key = "\"frames\"";
  const std::size_t at = text.find(key);
  if (at == std::string_view::npos) return {};
  Scanner scanner(text.substr(at + key.size()));
  scanner.skipAny(" \t\r\n:");
  if (!scanner.take("[")) return {};
  const std::size_t close = scanner.rest().find(']');
  return close == std::string_view::npos ? std::string_view() : scanner.rest().substr(0, close);
}

std::string_view rawToken(ondemand::value value) {
  const std::string_view token = value.raw_json_token();
  return token.substr(0, token.find_last_not_of(" \t\r\n") + 1);
}

/// A string's content or a number's spelling. Null is empty.
std::string_view scalarText(ondemand::value value) {
  const std::string_view token = rawToken(value);
  if (token.starts_with('"')) return value.get_string(true).value();
  if (token == "null") return {};
  if (token.starts_with('[') || token.starts_with('{') || token == "true" || token == "false")
    throw Error("run.notScalar");
  return token;
}

double amountOf(ondemand::value value) {
  return parseWrittenNumber(scalarText(value), DecimalMark::Unknown);
}

double coordinateOf(ondemand::value value) {
  const std::string_view text = scalarText(value);
  const bool negative = text.starts_with('-');
  return parseWrittenNumber(text.substr(negative ? 1 : 0), DecimalMark::Unknown) * (negative ? -1 : 1);
}

std::uint32_t frameNumberOf(ondemand::value value) {
  const double number = amountOf(value);
  if (number > UINT32_MAX || number != std::floor(number)) throw Error("run.notFrameNumber", number);
  return static_cast<std::uint32_t>(number);
}

ondemand::array arrayOf(ondemand::value value) {
  if (!rawToken(value).starts_with('[')) throw Error("run.notList");
  return value.get_array().value();
}

Check checkOf(ondemand::value value) {
  Check check;
  std::size_t count = 0;
  for (auto item : arrayOf(value)) {
    // Every item is taken, surplus ones too: simdjson must not be read on after an error that went unseen.
    const ondemand::value number = item.value();
    if (count == 0) check.frame = frameNumberOf(number);
    if (count == 1) check.x = coordinateOf(number);
    if (count == 2) check.y = coordinateOf(number);
    ++count;
  }
  if (count != 3) throw Error("run.notCheck");
  return check;
}

template <class Item>
void readItems(ondemand::value value, std::vector<Item>& items, Item (*read)(ondemand::value)) {
  items.clear();
  if (rawToken(value) == "null") return;
  for (auto item : arrayOf(value)) {
    if (items.size() == maxFrames) throw Error("run.listTooLong", maxFrames);
    try {
      items.push_back(read(item.value()));
    } catch (const Error& error) {
      throw Error("run.atEntry", items.size(), error.message());
    }
  }
}

void vetRecording(Recording& recording) {
  const auto& presses = recording.presses;
  if (const auto wrong = std::ranges::adjacent_find(presses, std::greater_equal()); wrong != presses.end()) {
    throw fieldError(RunField::Presses, Message("run.pressOrder", wrong[1], wrong[0]));
  }
  if (recording.frames.empty() && !presses.empty()) throw fieldError(RunField::Presses, Message("run.pressesAlone"));
  std::ranges::stable_sort(recording.checks, {}, &Check::frame);
}

class RunJsonReader {
 public:
  void read(Run& run, std::string_view text, const KnownGames& games, Origin origin) {
    written_ = {};
    seen_.reset();
    problem_.reset();
    liftFrames(text, run.recording.frames);
    try {
      readFields(run, origin);
    } catch (const simdjson::simdjson_error& error) {
      if (!problem_) problem_ = syntaxError(error.error(), text);
    }
    readLabels(written_, run);
    if (problem_) throw Error(*problem_);
    if (!seen_[static_cast<std::size_t>(RunField::Frames)]) run.recording.frames.clear();
    readClaim(written_, games, run);
    vetRecording(run.recording);
  }

 private:
  /// Reads the frames the fast way if it can, and leaves the rest of the text in `rest_`.
  void liftFrames(std::string_view text, std::vector<double>& frames) {
    const std::string_view inside = framesInside(text);
    const bool lifted = !inside.empty() && readFrameList(inside, frames);
    const std::size_t cut = lifted ? inside.data() - text.data() : text.size();
    rest_.assign(text.substr(0, cut));
    if (lifted) rest_.append(text.substr(cut + inside.size()));
    rest_.reserve(rest_.size() + simdjson::SIMDJSON_PADDING);
    liftedAt_ = lifted ? rest_.data() + cut - 1 : nullptr;
  }

  void readFields(Run& run, Origin origin) {
    ondemand::document document = parser_.iterate(rest_.data(), rest_.size(), rest_.capacity()).value();
    for (auto member : document.get_object()) {
      const auto field = fieldWithKey(member.unescaped_key(true).value());
      const bool serversOwn = field == RunField::SubmittedAt || field == RunField::ServerSeconds;
      if (!field || (serversOwn && origin == Origin::Client)) continue;
      // Reading goes on after a bad field, because the id may follow it.
      try {
        readValue(*field, member.value().value(), run);
      } catch (const Error& error) {
        if (!problem_) problem_ = fieldError(*field, error.message()).message();
      }
    }
    if (!document.at_end()) throw simdjson::simdjson_error(simdjson::TRAILING_CONTENT);
  }

  void readValue(RunField field, ondemand::value value, Run& run) {
    if (seen_[static_cast<std::size_t>(field)]) throw Error("run.repeated");
    seen_.set(static_cast<std::size_t>(field));
    const std::string_view token = rawToken(value);
    if (field == RunField::Frames) {
      if (token.data() != liftedAt_) readItems(value, run.recording.frames, amountOf);
    } else if (field == RunField::Presses) {
      readItems(value, run.recording.presses, frameNumberOf);
    } else if (field == RunField::Checks) {
      readItems(value, run.recording.checks, checkOf);
    } else {
      written_[field] = scalarText(value);
      // Only what prints back as it was written, since the id can be part of a run's key.
      const bool plainNumber =
          token.size() < 16 && Scanner(token).digits() == token && (token == "0" || !token.starts_with('0'));
      if (field == RunField::Id) run.idIsNumber = plainNumber;
    }
  }

  static Message syntaxError(simdjson::error_code code, std::string_view text) {
    if (code == simdjson::UTF8_ERROR) return Message("run.notUtf8");
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    if (first == std::string_view::npos || text[first] != '{') return Message("run.notObject", excerpt(text));
    return Message(text[text.find_last_not_of(" \t\r\n")] == '}' ? "run.syntax" : "run.cutShort");
  }

  ondemand::parser parser_;
  std::string rest_;
  const char* liftedAt_ = nullptr;
  WrittenRun written_;
  std::bitset<runFieldNames.size()> seen_;
  std::optional<Message> problem_;
};

}  // namespace

void parseRunInto(Run& run, std::string_view text, const KnownGames& games, Origin origin) {
  run = {.recording = {.frames = std::move(run.recording.frames)}};
  if (text.size() > maxRunBytes) throw Error("run.tooLarge", maxRunBytes >> 20);
  thread_local RunJsonReader reader;
  reader.read(run, text, games, origin);
}

Run parseRun(std::string_view text, const KnownGames& games, Origin origin) {
  Run run;
  parseRunInto(run, text, games, origin);
  return run;
}

}  // namespace courselab

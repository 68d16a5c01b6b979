#include "core/text/json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <vector>

#include "core/text/error.hpp"

namespace courselab {
namespace {

/// A first pass that builds nothing, so that limits hold before memory is spent.
class JsonVetter : public nlohmann::json_sax<Json> {
 public:
  explicit JsonVetter(std::string_view text) : text_(text) {}

  bool null() override { return true; }
  bool boolean(bool) override { return true; }
  bool number_integer(number_integer_t) override { return true; }
  bool number_unsigned(number_unsigned_t) override { return true; }
  bool number_float(number_float_t, const string_t&) override { return true; }
  bool string(string_t&) override { return true; }
  bool binary(binary_t&) override { return true; }
  bool start_object(std::size_t) override { return open(); }
  bool start_array(std::size_t) override { return open(); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    if (!keys_.back().insert(name).second) throw Error("json.repeatedKey", name);
    if (keys_.back().size() > maxJsonKeys) throw Error("json.tooManyKeys", maxJsonKeys);
    return true;
  }

  bool parse_error(std::size_t position, const std::string&, const nlohmann::detail::exception&) override {
    const std::string_view before = text_.substr(0, std::max<std::size_t>(position, 1) - 1);
    const auto line = std::ranges::count(before, '\n') + 1;
    if (position > text_.size()) throw Error("json.cutShort", line);
    throw Error("json.syntax", line, before.size() - (before.rfind('\n') + 1) + 1);
  }

 private:
  bool open() {
    if (keys_.size() == maxJsonDepth) throw Error("json.tooDeep", maxJsonDepth);
    keys_.emplace_back();
    return true;
  }

  bool close() {
    keys_.pop_back();
    return true;
  }

  std::string_view text_;
  std::vector<std::set<std::string>> keys_;
};

/// `dump` sets up a whole serialiser for each value, which plain text and whole numbers do not need.
bool appendIfPlain(std::string& out, const std::string& text) {
  if (!std::ranges::all_of(text, [](unsigned char c) { return c >= ' ' && c < 0x7F && c != '"' && c != '\\'; }))
    return false;
  out.append(1, '"').append(text).append(1, '"');
  return true;
}

void appendJson(std::string& out, const Json& value) {
  if (value.is_string() && appendIfPlain(out, value.get_ref<const std::string&>())) return;
  if (value.is_number_unsigned()) {
    out += fmt::to_string(value.get<std::uint64_t>());
  } else if (value.is_number_float() && std::isfinite(value.get<double>())) {
    fmt::format_to(std::back_inserter(out), "{}", value.get<double>());
  } else if (value.is_structured() && !value.empty()) {
    char separator = value.is_array() ? '[' : '{';
    for (auto item = value.begin(); item != value.end(); ++item) {
      out += std::exchange(separator, ',');
      if (value.is_object()) {
        if (!appendIfPlain(out, item.key())) appendJson(out, item.key());
        out += ':';
      }
      appendJson(out, *item);
    }
    out += value.is_array() ? ']' : '}';
  } else {
    out += value.dump(-1, ' ', false, Json::error_handler_t::replace);
  }
}

}  // namespace

Json parseJson(std::string_view text) {
  JsonVetter vetter(text);
  Json::sax_parse(text, &vetter);
  return Json::parse(text);
}

std::string jsonText(const Json& value) {
  std::string out;
  appendJson(out, value);
  return out;
}

}  // namespace courselab

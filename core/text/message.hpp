#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/text/string_table.hpp"

namespace courselab {

/// Words for a person, kept as a key of the string table and its arguments until the language is known.
/// Arguments fill the `{0}`, `{1:.1f}` places of the entry, so a user's text is never read as a format.
class Message {
 public:
  using Argument = std::variant<std::int64_t, double, std::string, std::shared_ptr<const Message>>;

  Message() = default;

  /// `key` must outlive the message, as a literal does.
  template <class... Values>
  explicit Message(std::string_view key, const Values&... values) : key_(key), arguments_{argument(values)...} {}

  std::string_view key() const { return key_; }
  bool empty() const { return key_.empty(); }
  /// Whether it, or a message inside it, has this key.
  bool holds(std::string_view key) const;
  std::string text(Language language = Language::English) const;

 private:
  static Argument argument(std::integral auto value) { return static_cast<std::int64_t>(value); }
  static Argument argument(double value) { return value; }
  static Argument argument(std::string_view value) { return std::string(value); }
  static Argument argument(const Message& value) { return std::make_shared<const Message>(value); }

  std::string_view key_;
  std::vector<Argument> arguments_;
};

}  // namespace courselab

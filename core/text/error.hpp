#pragma once

#include <stdexcept>
#include <utility>

#include "core/text/message.hpp"

namespace courselab {

/// Something that the user can put right. The message says where, what and how.
class Error : public std::runtime_error {
 public:
  explicit Error(Message message) : std::runtime_error(message.text()), message_(std::move(message)) {}

  template <class... Values>
  explicit Error(std::string_view key, const Values&... values) : Error(Message(key, values...)) {}

  const Message& message() const { return message_; }

  /// The same error with a file's or a field's name in front.
  Error at(std::string_view place) const { return Error("error.at", place, message_); }

 private:
  Message message_;
};

}  // namespace courselab

#include "core/text/message.hpp"

#include <fmt/args.h>

#include <algorithm>

namespace courselab {

bool Message::holds(std::string_view key) const {
  return key == key_ || std::ranges::any_of(arguments_, [key](const Argument& each) {
           const auto* inner = std::get_if<std::shared_ptr<const Message>>(&each);
           return inner != nullptr && (*inner)->holds(key);
         });
}

std::string Message::text(Language language) const {
  fmt::dynamic_format_arg_store<fmt::format_context> store;
  for (const Argument& each : arguments_) {
    std::visit(
        [&]<class Value>(const Value& value) {
          if constexpr (std::same_as<Value, std::shared_ptr<const Message>>) {
            store.push_back(value->text(language));
          } else {
            store.push_back(value);
          }
        },
        each);
  }
  return fmt::vformat(lookUp(key_, language), store);
}

}  // namespace courselab

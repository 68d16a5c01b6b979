#include "core/text/message.hpp"

#include <fmt/args.h>

namespace courselab {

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

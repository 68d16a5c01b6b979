#include "app/cli/ordered_output.hpp"

#include <cstring>
#include <stdexcept>

namespace courselab::cli {
namespace {

constexpr std::size_t maxHeldBytes = 8 << 20;

void printText(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) {
    throw std::runtime_error("the output could not be written. Check the free space.");
  }
}

void require(bool succeeded) {
  if (!succeeded)
    throw std::runtime_error("a temporary file could not be used. Check the free space in the temporary folder.");
}

}  // namespace

void OrderedOutput::add(std::size_t index, std::string_view text) {
  if (text.empty()) return;
  if (index < next_) {
    late_.emplace(index, text);
    return;
  }
  next_ = index + 1;
  const Header header{index, text.size()};
  held_.append(reinterpret_cast<const char*>(&header), sizeof header).append(text);
  if (held_.size() > maxHeldBytes) spill();
}

void OrderedOutput::spill() {
  if (!spilled_) spilled_.reset(std::tmpfile());
  const std::size_t bytes = held_.size();
  require(spilled_ && std::fwrite(&bytes, sizeof bytes, 1, spilled_.get()) == 1 &&
          std::fwrite(held_.data(), 1, bytes, spilled_.get()) == bytes && std::fflush(spilled_.get()) == 0);
  held_.clear();
}

void OrderedOutput::printHeld() {
  for (std::string_view rest = held_; !rest.empty();) {
    Header header;
    std::memcpy(&header, rest.data(), sizeof header);
    while (!late_.empty() && late_.begin()->first < header.index) printText(late_.extract(late_.begin()).mapped());
    printText(rest.substr(sizeof header, header.bytes));
    rest.remove_prefix(sizeof header + header.bytes);
  }
}

void OrderedOutput::print() {
  if (spilled_) {
    spill();
    require(std::fseek(spilled_.get(), 0, SEEK_SET) == 0);
    for (std::size_t bytes = 0; std::fread(&bytes, sizeof bytes, 1, spilled_.get()) == 1;) {
      held_.resize(bytes);
      require(std::fread(held_.data(), 1, bytes, spilled_.get()) == bytes);
      printHeld();
    }
    held_.clear();
  }
  printHeld();
  for (const auto& [index, text] : late_) printText(text);
}

}  // namespace courselab::cli

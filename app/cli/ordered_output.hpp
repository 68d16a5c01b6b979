#pragma once

#include <cstdio>
#include <map>
#include <memory>
#include <string>

namespace courselab::cli {

/// Holds numbered texts until they can be printed in order. Most come in order, and past a few megabytes those wait
/// in a temporary file, so that memory does not grow with them.
class OrderedOutput {
 public:
  void add(std::size_t index, std::string_view text);
  /// To standard output.
  void print();

 private:
  struct Header {
    std::size_t index = 0;
    std::size_t bytes = 0;
  };

  void spill();
  void printHeld();

  /// Headers, each followed by its text.
  std::string held_;
  std::size_t next_ = 0;
  std::map<std::size_t, std::string> late_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> spilled_{nullptr, std::fclose};
};

}  // namespace courselab::cli

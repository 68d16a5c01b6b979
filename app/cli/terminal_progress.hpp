#pragma once

#include <string>
#include <thread>

#include "core/text/progress.hpp"

namespace courselab::cli {

/// A bar on standard error while it lives, if that is a terminal and the work takes a noticeable time.
class TerminalProgress : public Progress {
 public:
  explicit TerminalProgress(std::string title);

 private:
  std::jthread painter_;
};

}  // namespace courselab::cli

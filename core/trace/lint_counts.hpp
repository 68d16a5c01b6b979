#pragma once

#include <map>

#include "core/course/layout.hpp"
#include "core/trace/lint.hpp"

namespace courselab {

/// Counts each line's draws in each segment, over many days.
class DrawCounts {
 public:
  void add(const Layout& layout);

  bool vary() const { return all_.fewest < all_.most; }

  /// None unless the counts vary. The draws must have had their lines.
  std::vector<LintFinding> findings() const;

 private:
  struct Tally {
    std::size_t segments = 0;
    std::size_t fewest = SIZE_MAX;
    std::size_t most = 0;
    /// Equal for lines that draw in the same segments, as those of one branch do.
    std::uint64_t fingerprint = 0;

    void add(std::size_t segment, std::size_t count);
  };

  Tally all_;
  std::map<int, Tally> lines_;
};

}  // namespace courselab

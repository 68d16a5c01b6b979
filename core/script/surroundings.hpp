#pragma once

#include "core/script/device.hpp"
#include "core/script/sandbox.hpp"

namespace courselab {

/// Gives a sandbox its Device: `Math.random`, `crypto`, `Date`, `performance`, a silent `console`, and the engine's
/// mathematics and sorting. It notes each line that touches them.
class Surroundings {
 public:
  Surroundings(Sandbox& sandbox, const Device& device);
  Surroundings(const Surroundings&) = delete;
  Surroundings& operator=(const Surroundings&) = delete;

  /// Starts the random numbers and the clock again, so that two attempts in one module meet the same.
  void rewind() { randomCalls_ = clockCalls_ = 0; }

  /// `distance` or `viewport` for the segment that begins at `x`.
  JsValue playerValue(Influence influence, double x);

  const Contacts& contacts() const { return contacts_; }

 private:
  /// Notes the calling line, and gives the variant that it is to see.
  int touch(Influence influence);
  double random();
  double clock();
  double zoneMinutes();
  void watchMath();
  void watchSorting();
  void guardBulkWork();

  Sandbox& sandbox_;
  Device device_;
  Contacts contacts_;
  std::uint32_t randomCalls_ = 0;
  std::uint32_t clockCalls_ = 0;
  JsValue watchedNumber_;
};

}  // namespace courselab

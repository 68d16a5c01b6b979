#pragma once

#include <algorithm>
#include <set>
#include <utility>

namespace courselab {

/// What a script can see that is not the same on every device.
enum class Influence { Random, Clock, Zone, Math, Sort, Distance, Viewport };

/// What the language leaves to the engine.
constexpr bool isEngines(Influence influence) {
  return influence == Influence::Math || influence == Influence::Sort;
}

/// An influence, and the script's line that met it.
using Contact = std::pair<Influence, int>;
using Contacts = std::set<Contact>;

/// The imagined device that a script runs on. Scripts never see the real clock, zone or `Math.random`, so what they
/// give is repeatable; comparing two devices shows what it depends on.
struct Device {
  static constexpr double usualViewport = 40;

  Influence varied = Influence::Random;
  /// 0 is the usual device, and each other number differs from it in `varied` alone, in a way of its own.
  int variant = 0;
  /// When set, only this line sees the difference.
  int onlyLine = 0;
  /// Whether contacts with inexact mathematics and with sorting are noted, which is slow.
  bool watchesEngine = false;
  /// Whether `distance` and `viewport` are objects that note where they are used as numbers.
  bool watchesPlayer = false;

  int variantOf(Influence influence, int line = 0) const {
    return influence == varied && (onlyLine == 0 || onlyLine == line) ? variant : 0;
  }
};

}  // namespace courselab

#include <fmt/format.h>

#include "core/script/script.hpp"
#include "core/solve/solve.hpp"

/// Prints the reach of one day: under the stand-in, or under a rules file.
int main(int argc, char** argv) {
  using namespace courselab;
  const GamePtr game = loadGame(argc > 1 ? argv[1] : "", "");
  fmt::println("{}", findReach(*makeCourse(game, 20270103)).distance);
}

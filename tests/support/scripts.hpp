#pragma once

#include <string>

#include "core/course/course.hpp"
#include "core/rules/rules_file.hpp"
#include "core/script/script.hpp"

namespace courselab::test {

/// The stand-in rules with an earlier finish, which keeps tests quick.
inline Rules shortRules(double maxDistance = 600) {
  Rules rules = standInRules();
  rules.limits.maxDistance = maxDistance;
  return rules;
}

inline GamePtr scriptedGame(std::string text, Rules rules = shortRules()) {
  return makeGame(std::move(rules), makeScript({"game.js", std::move(text)}));
}

/// A script with `top` on line 1 and `body` on line 4, where it may change `size`, the length of the segment.
inline std::string scriptWith(const std::string& body, const std::string& top = "") {
  return top +
         "\nexport function create(rand) {\n  return (at) => { const { index, x } = at; let size = 20 + rand();\n" +
         body + "\n    return { end: x + size, boxes: [{ x0: x, x1: x + size, top: 0 }] };\n  };\n}\n";
}

}  // namespace courselab::test

#include "core/rules/rules_id.hpp"

#include <fmt/format.h>

#include <bit>

namespace courselab {
namespace {

/// 64-bit FNV-1a. An id tells rules apart; it guards no secret.
class IdHash {
 public:
  void addByte(std::uint8_t byte) { state_ = (state_ ^ byte) * 0x100000001B3; }

  /// Each number as a little-endian double, with −0 as 0.
  void add(auto... numbers) { (addNumber(static_cast<double>(numbers)), ...); }

  std::string text() const { return fmt::format("{:016x}", state_); }

 private:
  void addNumber(double number) {
    const auto bits = std::bit_cast<std::uint64_t>(number + 0.0);
    for (int shift = 0; shift < 64; shift += 8) addByte(static_cast<std::uint8_t>(bits >> shift));
  }

  std::uint64_t state_ = 0xCBF29CE484222325;
};

void addTable(IdHash& hash, const Rules& rules, const DayPatches& patches) {
  const Terrain& terrain = rules.terrain;
  hash.add(terrain.runway, terrain.maxTop, terrain.wallWidth, terrain.wallAt.low, terrain.wallAt.high);
  hash.add(rules.draws.size());
  for (const std::string& name : rules.draws) hash.add(drawRoleOf(name));
  hash.add(rules.stages.size());
  for (const Stage& stage : rules.stages) {
    hash.add(stage.from, stage.length.low, stage.length.high, stage.gapChance, stage.gapSize.low, stage.gapSize.high);
    hash.add(stage.rise.low, stage.rise.high, stage.wallChance, stage.wallHeight.low, stage.wallHeight.high);
  }
  for (const auto& [segment, values] : patches) {
    for (const auto& [name, value] : values) {
      if (const DrawRole role = drawRoleOf(name); role != DrawRole::Other) hash.add(segment, role, value);
    }
  }
}

}  // namespace

std::string rulesId(const Rules& rules, const DayPatches& patches, std::optional<std::string_view> script) {
  IdHash hash;
  hash.add(rules.seed.xorMask, rules.limits.maxDistance, rules.speed.size());
  for (const SpeedPoint& point : rules.speed) hash.add(point.distance, point.speed);
  const Physics& physics = rules.physics;
  hash.add(physics.dtCap, physics.gravity, physics.jump, physics.airJump, physics.airJumps, physics.halfWidth,
           physics.stepUp, physics.killY, script.has_value());
  if (script) {
    // A checkout on Windows must not change the id.
    for (const char c : *script) {
      if (c != '\r') hash.addByte(static_cast<std::uint8_t>(c));
    }
  } else {
    addTable(hash, rules, patches);
  }
  return hash.text();
}

}  // namespace courselab

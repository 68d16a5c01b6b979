#include "core/script/scripted_run.hpp"

#include <cmath>

#include "core/course/course_json.hpp"

namespace courselab {

ScriptedRun::ScriptedRun(LoadedScript& script, const Layout& layout, double maxDistance)
    : sandbox_(script.sandbox()), layout_(layout), maxDistance_(maxDistance), step_(script.exported("step")) {
  const Sandbox::Visit visit(sandbox_);
  freeze_ = sandbox_.evaluate("Object.freeze");
  state_ = sandbox_.evaluate("({x: 0, y: 0, vy: 0, air: 0, grounded: true, end: null})");
  for (const Box& box : layout.boxes) {
    if (box.kind != BoxKind::Decor) obstacles_.push_back(&box);
  }
  std::ranges::stable_sort(obstacles_, {}, &Box::x0);
}

Runner ScriptedRun::step(double dt, bool pressed) {
  const Sandbox::Visit visit(sandbox_);
  findNearBoxes();
  JsValue result = sandbox_.call(step_, {state_, sandbox_.number(dt), sandbox_.boolean(pressed), nearArray_});
  if (result.isObject()) state_ = std::move(result);
  Runner runner = readState();
  if (!runner.ended() && runner.x >= maxDistance_) runner.ending = Ending::Finish;
  if (runner.x < x_) {
    entered_ = 0;
    near_.clear();
    nearArray_ = {};
  }
  x_ = runner.x;
  return runner;
}

void ScriptedRun::findNearBoxes() {
  constexpr double reach = 50;
  const auto behind = [this](const Box* box) { return !(box->x1 > x_ - reach); };
  bool changed = std::erase_if(near_, [&](const auto& each) { return behind(each.first); }) > 0;
  for (; entered_ < obstacles_.size() && obstacles_[entered_]->x0 < x_ + reach; ++entered_) {
    if (behind(obstacles_[entered_])) continue;
    near_.emplace_back(obstacles_[entered_], boxObject(*obstacles_[entered_]));
    changed = true;
  }
  if (!changed && !nearArray_.isUndefined()) return;
  nearArray_ = sandbox_.array();
  for (std::uint32_t index = 0; const auto& [box, object] : near_) sandbox_.set(nearArray_, index++, object);
  sandbox_.call(freeze_, {nearArray_});
}

JsValue ScriptedRun::boxObject(const Box& box) {
  const JsValue object = sandbox_.object();
  sandbox_.set(object, "x0", sandbox_.number(box.x0));
  sandbox_.set(object, "x1", sandbox_.number(box.x1));
  sandbox_.set(object, "top", sandbox_.number(box.top));
  sandbox_.set(object, "bottom", sandbox_.number(box.bottom));
  sandbox_.set(object, "kind", sandbox_.string(boxKindName(box.kind)));
  if (box.label >= 0) sandbox_.set(object, "label", sandbox_.string(layout_.nameAt(box.label)));
  return sandbox_.call(freeze_, {object});
}

Runner ScriptedRun::readState() {
  constexpr double mostJumps = 1e6;
  Runner runner{.x = finite("x"), .y = finite("y")};
  // A game's physics need have none of these, which only the window shows.
  if (!sandbox_.get(state_, "vy").isUndefined()) runner.vy = finite("vy");
  const double air = sandbox_.get(state_, "air").number().value_or(0);
  runner.air = static_cast<int>(std::min(std::max(0.0, air), mostJumps));
  runner.grounded = sandbox_.get(state_, "grounded").isTruthy();

  const JsValue end = sandbox_.get(state_, "end");
  if (!end.isTruthy()) return runner;
  for (const Ending ending : {Ending::Crash, Ending::Fall, Ending::Finish}) {
    if (end.string() == endingName(ending)) runner.ending = ending;
  }
  if (!runner.ended()) sandbox_.blame(step_, Message("script.badEnd", Sandbox::describe(end)));
  return runner;
}

double ScriptedRun::finite(const char* key) {
  const JsValue value = sandbox_.get(state_, key);
  const auto number = value.number();
  if (!number || !std::isfinite(*number)) {
    sandbox_.blame(step_, Message("script.badState", key, Sandbox::describe(value)));
  }
  return *number;
}

}  // namespace courselab

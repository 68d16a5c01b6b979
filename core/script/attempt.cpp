#include "core/script/attempt.hpp"

#include <fmt/format.h>

#include <cmath>
#include <ranges>
#include <unordered_map>

#include "core/course/speed_curve.hpp"
#include "core/rules/rules_check.hpp"
#include "core/script/loaded_script.hpp"
#include "core/text/scanner.hpp"

namespace courselab {
namespace {

/// The script can keep `rand` for longer than the attempt lasts, so `rand` shares this.
class AttemptMaker : public std::enable_shared_from_this<AttemptMaker> {
 public:
  AttemptMaker(LoadedScript& script, AttemptOptions options)
      : script_(script), sandbox_(script.sandbox()), options_(std::move(options)) {}

  Attempt make(const Rules& rules, Seed day) {
    const Seed seed = script_.seedFor(day);
    layout().start = rules.seed.start(seed);
    generator_ = script_.generator(rules.seed, seed);
    const JsValue create = script_.exported("create");
    next_ = sandbox_.call(create, {sandbox_.function([self = shared_from_this()](const JsValue&, auto arguments) {
                            return self->draw(arguments);
                          })});
    if (!next_.isFunction()) {
      sandbox_.blame(create, Message("script.returnsNoFunction", "create", Sandbox::describe(next_)));
    }
    const SpeedCurve curve(rules.speed);
    for (double x = 0; x < rules.limits.maxDistance && layout().segments.size() < options_.segments;) {
      if (!addSegment(rules, x, script_.hasOwnSpeed() ? script_.speedAt(x) : curve.at(x))) break;
      x = layout().segments.back().end;
    }
    over_ = true;
    return std::move(attempt_);
  }

 private:
  Layout& layout() { return attempt_.layout; }

  JsValue draw(Sandbox::Arguments arguments) {
    const double value = generator_();
    if (over_) {
      if (options_.onLateDraw) options_.onLateDraw(sandbox_.callingLine());
      return sandbox_.number(value);
    }
    if (layout().draws.size() == maxDraws) {
      sandbox_.fail(sandbox_.callingLine(), Message("script.tooManyDraws", maxDraws));
    }
    layout().draws.push_back({.value = value, .applied = value, .name = arguments.empty() ? -1 : name(arguments[0])});
    if (options_.notesStacks) noteStack();
    return sandbox_.number(value);
  }

  void noteStack() {
    constexpr std::size_t longest = 2000;
    const auto [known, added] = stacks_.try_emplace(sandbox_.stackText().substr(0, longest), attempt_.stacks.size());
    if (added) attempt_.stacks.push_back(Sandbox::parseStack(known->first));
    attempt_.stackOfDraw.push_back(known->second);
  }

  std::int32_t name(const JsValue& label) {
    const auto text = label.string();
    if (!text) return -1;
    const auto [known, added] = names_.try_emplace(excerpt(*text), layout().names.size());
    if (added) layout().names.push_back(known->first);
    return known->second;
  }

  bool addSegment(const Rules& rules, double x, double speed) {
    const std::size_t index = layout().segments.size();
    if (index == maxSegments) sandbox_.blame(next_, Message("script.tooManySegments", maxSegments, x));
    const std::size_t firstDraw = layout().draws.size();
    const JsValue request = sandbox_.object();
    sandbox_.set(request, "index", sandbox_.number(static_cast<double>(index)));
    sandbox_.set(request, "x", sandbox_.number(x));
    sandbox_.set(request, "speed", sandbox_.number(speed));
    sandbox_.set(request, "distance", script_.surroundings().playerValue(Influence::Distance, x));
    sandbox_.set(request, "viewport", script_.surroundings().playerValue(Influence::Viewport, x));
    const JsValue result = sandbox_.call(next_, {request});
    if (result.isNull()) return false;
    if (!result.isObject()) refuse(Message("script.badSegment", Sandbox::describe(result)));

    const double end = coordinate(result, "end");
    if (!(end > x)) refuse(Message("script.noAdvance", end, x));
    const std::size_t firstBox = layout().boxes.size();
    addBoxes(sandbox_.get(result, "boxes"));
    for (Draw& each : std::span(layout().draws).subspan(firstDraw)) each.segment = static_cast<std::int32_t>(index);
    layout().segments.push_back({.stage = static_cast<std::uint32_t>(rules.stageAt(x)),
                                 .start = x,
                                 .end = end,
                                 .firstDraw = static_cast<std::uint32_t>(firstDraw),
                                 .drawCount = static_cast<std::uint32_t>(layout().draws.size() - firstDraw),
                                 .firstBox = static_cast<std::uint32_t>(firstBox),
                                 .boxCount = static_cast<std::uint32_t>(layout().boxes.size() - firstBox)});
    return true;
  }

  void addBoxes(const JsValue& boxes) {
    if (!boxes.isArray()) refuse(Message("script.badBoxes", Sandbox::describe(boxes)));
    const double count = sandbox_.get(boxes, "length").number().value_or(0);
    if (count + layout().boxes.size() > maxScriptBoxes) refuse(Message("script.tooManyBoxes", maxScriptBoxes));
    for (std::uint32_t index = 0; index < count; ++index) {
      const Box box = readBox(sandbox_.get(boxes, index));
      layout().boxes.push_back(box);
    }
  }

  Box readBox(const JsValue& object) {
    if (!object.isObject()) refuse(Message("script.badBox", Sandbox::describe(object)));
    Box box{.x0 = coordinate(object, "x0"),
            .x1 = coordinate(object, "x1"),
            .top = coordinate(object, "top"),
            .segment = static_cast<std::int32_t>(layout().segments.size()),
            .label = name(sandbox_.get(object, "label")),
            .kind = readKind(sandbox_.get(object, "kind"))};
    if (const JsValue bottom = sandbox_.get(object, "bottom"); !bottom.isAbsent() && bottom.number() != bottomless) {
      box.bottom = coordinate(object, "bottom");
    }
    if (box.x1 < box.x0) refuse(Message("script.boxBackwards", box.x0, box.x1));
    if (box.bottom > box.top) refuse(Message("script.boxUpsideDown", box.bottom, box.top));
    return box;
  }

  BoxKind readKind(const JsValue& kind) {
    const auto text = kind.string();
    if (kind.isAbsent() || text == "solid") return BoxKind::Solid;
    if (text != "hazard" && text != "decor") refuse(Message("script.badKind", Sandbox::describe(kind)));
    return text == "hazard" ? BoxKind::Hazard : BoxKind::Decor;
  }

  double coordinate(const JsValue& object, const char* key) {
    constexpr double farthest = 1e9;
    const JsValue value = sandbox_.get(object, key);
    const auto number = value.number();
    if (!number || !(std::abs(*number) <= farthest)) refuse(Message("script.badNumber", key, Sandbox::describe(value)));
    return *number;
  }

  [[noreturn]] void refuse(const Message& reason) {
    sandbox_.blame(next_, Message("script.inSegment", layout().segments.size(), reason));
  }

  LoadedScript& script_;
  Sandbox& sandbox_;
  AttemptOptions options_;
  Attempt attempt_;
  bool over_ = false;
  std::function<double()> generator_;
  JsValue next_;
  std::unordered_map<std::string, std::int32_t> names_;
  std::unordered_map<std::string, std::uint32_t> stacks_;
};

}  // namespace

Attempt makeAttempt(LoadedScript& script, const Rules& rules, Seed seed, const AttemptOptions& options) {
  const Sandbox::Visit visit(script.sandbox());
  script.surroundings().rewind();
  return std::make_shared<AttemptMaker>(script, options)->make(rules, seed);
}

std::optional<std::size_t> firstDifferenceInPlay(const Layout& a, const Layout& b) {
  const auto touchable = std::views::filter([](const Box& box) { return box.kind != BoxKind::Decor; });
  const auto shape = [](const Box& box) { return std::tie(box.x0, box.x1, box.top, box.bottom, box.kind); };
  const std::size_t common = std::min(a.segments.size(), b.segments.size());
  for (std::size_t index = 0; index < common; ++index) {
    const Segment& ours = a.segments[index];
    const Segment& theirs = b.segments[index];
    if (ours.end != theirs.end ||
        !std::ranges::equal(a.boxesOf(ours) | touchable, b.boxesOf(theirs) | touchable, {}, shape, shape)) {
      return index;
    }
  }
  return a.segments.size() == b.segments.size() ? std::nullopt : std::optional(common);
}

}  // namespace courselab

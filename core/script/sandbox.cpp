#include "core/script/sandbox.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <ranges>

#include "core/text/scanner.hpp"

namespace courselab {
namespace {

/// The engine knows every script by this name, so that no file name can confuse the reading of a stack.
constexpr std::string_view moduleName = "<script>";

#ifdef __linux__
constexpr std::size_t maxStackBytes = 1 << 20;
#else
// A thread has only 512 KiB on macOS.
constexpr std::size_t maxStackBytes = 384 << 10;
#endif

Sandbox& sandboxOf(JSContext* context) {
  return *static_cast<Sandbox*>(JS_GetContextOpaque(context));
}

int takeInteger(Scanner& scanner) {
  const std::string_view digits = scanner.digits();
  int value = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), value);
  return value;
}

int innermostLine(std::string_view stackText) {
  const CallStack stack = Sandbox::parseStack(stackText);
  return stack.empty() ? 0 : stack.front().line;
}

/// The engine gives a loop's head the line of the last operation before it, so the loop is looked for from there.
int loopFrom(const ScriptSource& source, int line) {
  for (int number = line; number <= source.lineCount(); ++number) {
    Scanner text(source.line(number));
    text.skipAny(" \t");
    const std::string_view word = text.letters();
    if (word == "for" || word == "while" || word == "do") return number;
    if (number > line && !text.take("/") && text.rest().contains('(')) break;
  }
  return line;
}

bool missesThePage(std::string_view error) {
  static constexpr std::array<std::string_view, 12> names = {
      "window",     "self",        "document",         "navigator",    "screen",         "location",
      "innerWidth", "innerHeight", "devicePixelRatio", "localStorage", "sessionStorage", "Intl"};
  Scanner text(error);
  return text.take("ReferenceError: '") && std::ranges::contains(names, text.rest().substr(0, text.rest().find('\'')));
}

}  // namespace

Sandbox::Visit::Visit(Sandbox& sandbox) : sandbox_(sandbox) {
  if (sandbox.visits_++ > 0) return;
  JS_UpdateStackTop(sandbox.runtime_);
  sandbox.allowance_.startClock();
}

Sandbox::Visit::~Visit() {
  if (--sandbox_.visits_ == 0) sandbox_.allowance_.stopClock();
}

Sandbox::Sandbox(const ScriptSource& source)
    : source_(&source), runtime_(allowance_.newRuntime()), context_(JS_NewContext(runtime_)) {
  if (context_ == nullptr) throw std::bad_alloc();
  JS_SetContextOpaque(context_, this);
  JS_SetMaxStackSize(runtime_, maxStackBytes);
  JS_SetInterruptHandler(
      runtime_, [](JSRuntime*, void* allowance) { return static_cast<Allowance*>(allowance)->exhausted() ? 1 : 0; },
      &allowance_);
  const auto refuseImport = [](JSContext* context, const char* name, void*) -> JSModuleDef* {
    Sandbox& self = sandboxOf(context);
    const ScriptSource& script = *self.source_;
    const std::size_t offset = script.text().find(name, script.text().find("import"));
    const int line = offset == std::string::npos ? 0 : script.lineAt(offset);
    self.hostFailure_ = std::make_exception_ptr(ScriptError(script, line, Message("script.import", excerpt(name))));
    JS_ThrowReferenceError(context, "no imports");
    return nullptr;
  };
  JS_SetModuleLoaderFunc(runtime_, nullptr, refuseImport, nullptr);
}

JsValue Sandbox::loadModule() {
  const std::string& text = source_->text();
  const JsValue compiled = checked(JS_Eval(context_, text.c_str(), text.size(), std::string(moduleName).c_str(),
                                           JS_EVAL_TYPE_MODULE | JS_EVAL_FLAG_COMPILE_ONLY));
  const JsValue promise = checked(JS_EvalFunction(context_, compiled.share()));
  for (JSContext* jobContext = nullptr; !allowance_.exhausted();) {
    const int ran = JS_ExecutePendingJob(runtime_, &jobContext);
    if (ran < 0) checked(JS_EXCEPTION);
    if (ran == 0) break;
  }
  const JSPromiseStateEnum state = JS_PromiseState(context_, promise.raw());
  if (state == JS_PROMISE_REJECTED || hostFailure_) throwFor({context_, JS_PromiseResult(context_, promise.raw())});
  checkAllowance(0);
  if (state == JS_PROMISE_PENDING) fail(0, Message("script.neverLoads"));
  return checked(JS_GetModuleNamespace(context_, static_cast<JSModuleDef*>(JS_VALUE_GET_PTR(compiled.raw()))));
}

JsValue Sandbox::evaluate(const std::string& code) {
  return checked(JS_Eval(context_, code.c_str(), code.size(), "<host>", JS_EVAL_TYPE_GLOBAL | JS_EVAL_FLAG_STRICT));
}

JsValue Sandbox::call(const JsValue& function, std::initializer_list<JsValue> arguments) {
  JsValue result = forward(function, {}, arguments);
  if (JS_IsException(result.raw()) != 0 || hostFailure_) throwFor({context_, JS_GetException(context_)});
  if (allowance_.exhausted()) checkAllowance(lineOf(function));
  return result;
}

JsValue Sandbox::forward(const JsValue& function, const JsValue& self, Arguments arguments) {
  std::vector<JSValue> values(arguments.size());
  std::ranges::transform(arguments, values.begin(), &JsValue::raw);
  return {context_, JS_Call(context_, function.raw(), self.raw(), static_cast<int>(values.size()), values.data())};
}

JsValue Sandbox::get(const JsValue& object, const char* key) {
  return checked(JS_GetPropertyStr(context_, object.raw(), key));
}

JsValue Sandbox::get(const JsValue& array, std::uint32_t index) {
  return checked(JS_GetPropertyUint32(context_, array.raw(), index));
}

void Sandbox::set(const JsValue& object, const char* key, const JsValue& value) {
  if (JS_SetPropertyStr(context_, object.raw(), key, value.share()) < 0) checked(JS_EXCEPTION);
}

void Sandbox::set(const JsValue& array, std::uint32_t index, const JsValue& value) {
  if (JS_SetPropertyUint32(context_, array.raw(), index, value.share()) < 0) checked(JS_EXCEPTION);
}

JsValue Sandbox::function(HostFunction body) {
  hostFunctions_.push_back(std::move(body));
  const auto index = static_cast<int>(hostFunctions_.size() - 1);
  return checked(JS_NewCFunctionMagic(context_, enterHost, "", 0, JS_CFUNC_generic_magic, index));
}

JSValue Sandbox::enterHost(JSContext* context, JSValueConst self, int count, JSValueConst* values, int index) {
  Sandbox& sandbox = sandboxOf(context);
  try {
    if (sandbox.allowance_.exhausted()) sandbox.checkAllowance(sandbox.callingLine());
    std::vector<JsValue> arguments;
    arguments.reserve(count);
    for (const JSValue value : std::span(values, count)) arguments.emplace_back(context, JS_DupValue(context, value));
    return sandbox.hostFunctions_[index](JsValue(context, JS_DupValue(context, self)), arguments).share();
  } catch (...) {
    // A C++ exception must not unwind the engine's C frames.
    if (!sandbox.hostFailure_) sandbox.hostFailure_ = std::current_exception();
  }
  JS_ThrowInternalError(context, "stopped");
  JS_SetUncatchableException(context, 1);
  return JS_EXCEPTION;
}

std::string Sandbox::stackText() {
  // The engine offers a stack only as part of an error.
  JS_ThrowTypeError(context_, " ");
  const JsValue error(context_, JS_GetException(context_));
  return JsValue(context_, JS_GetPropertyStr(context_, error.raw(), "stack")).string().value_or("");
}

CallStack Sandbox::parseStack(std::string_view text) {
  constexpr std::size_t deepest = 32;
  CallStack stack;
  // A frame reads "    at name (<script>:line:column)", and a syntax error's "    at <script>:line:column".
  for (const auto piece : std::views::split(text, '\n')) {
    const std::string_view frame(piece);
    const std::size_t name = frame.rfind(moduleName);
    if (name == std::string_view::npos) continue;
    Scanner numbers(frame.substr(name + moduleName.size()));
    ScriptPlace place{.function = std::string(frame.substr(0, name))};
    if (numbers.take(":")) place.line = takeInteger(numbers);
    if (numbers.take(":")) place.column = takeInteger(numbers);
    if (place.line > 0) stack.push_back(std::move(place));
    if (stack.size() == deepest) break;
  }
  return stack;
}

int Sandbox::callingLine() {
  return innermostLine(stackText());
}

int Sandbox::lineOf(const JsValue& function) {
  const JsValue line(context_, JS_GetPropertyStr(context_, function.raw(), "lineNumber"));
  return static_cast<int>(std::min(std::max(0.0, line.number().value_or(0)), 1.0 * source_->lineCount()));
}

void Sandbox::blame(const JsValue& function, const Message& message) {
  fail(lineOf(function), message);
}

std::string Sandbox::describe(const JsValue& value) {
  if (value.isObject()) return value.isFunction() ? "function" : value.isArray() ? "[…]" : "{…}";
  if (value.isUndefined()) return "undefined";
  return value.string() ? '"' + excerpt(value.text()) + '"' : excerpt(value.text());
}

JsValue Sandbox::checked(JSValue value) {
  if (JS_IsException(value) != 0) throwFor({context_, JS_GetException(context_)});
  return {context_, value};
}

void Sandbox::checkAllowance(int line) const {
  if (allowance_.overrun() == Allowance::Overrun::Time) fail(line, Message("script.tooSlow", maxScriptTime.count()));
  if (allowance_.overrun() == Allowance::Overrun::Memory) fail(line, Message("script.memory", maxScriptMemory >> 20));
}

void Sandbox::throwFor(const JsValue& exception) {
  if (hostFailure_) std::rethrow_exception(hostFailure_);
  const JsValue stack(context_, JS_GetPropertyStr(context_, exception.raw(), "stack"));
  const int line = innermostLine(stack.string().value_or(""));
  const bool timedOut = allowance_.overrun() == Allowance::Overrun::Time && line > 0;
  checkAllowance(timedOut ? loopFrom(*source_, line) : line);
  constexpr std::size_t longest = 300;
  const std::string text = exception.text();
  if (text.ends_with("Error: stack overflow")) fail(line, Message("script.tooDeep"));
  if (missesThePage(text)) fail(line, Message("script.noPage", text));
  if (text == "ReferenceError: 'module' is not defined") fail(line, Message("script.noCreate"));
  fail(line, Message("script.threw", text.size() > longest ? excerpt(text) : text));
}

}  // namespace courselab

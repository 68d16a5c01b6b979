#pragma once

#include <deque>
#include <exception>
#include <functional>
#include <span>

#include "core/script/allowance.hpp"
#include "core/script/js_value.hpp"

namespace courselab {

/// A JavaScript engine with the language and nothing else: no files, no network, no imports. One thread at a time may
/// use it. Whatever goes wrong in the script comes out as a ScriptError, after which the sandbox is of no more use.
class Sandbox {
 public:
  using Arguments = std::span<const JsValue>;
  using HostFunction = std::function<JsValue(const JsValue& self, Arguments arguments)>;

  /// Holds the script to its limits while it lives. Every use of the sandbox happens inside one.
  class Visit {
   public:
    explicit Visit(Sandbox& sandbox);
    Visit(const Visit&) = delete;
    Visit& operator=(const Visit&) = delete;
    ~Visit();

   private:
    Sandbox& sandbox_;
  };

  /// The source must outlive the sandbox.
  explicit Sandbox(const ScriptSource& source);

  /// Runs the source as a module, and gives its exports.
  JsValue loadModule();
  /// Runs code of our own, whose lines never show in an error.
  JsValue evaluate(const std::string& code);
  void refillTime() { allowance_.refill(); }

  JsValue call(const JsValue& function, std::initializer_list<JsValue> arguments);
  /// For a host function that stands in for `function`: an exception stays the script's to catch.
  JsValue forward(const JsValue& function, const JsValue& self, Arguments arguments);

  JsValue get(const JsValue& object, const char* key);
  JsValue get(const JsValue& array, std::uint32_t index);
  void set(const JsValue& object, const char* key, const JsValue& value);
  void set(const JsValue& array, std::uint32_t index, const JsValue& value);

  JsValue global() { return {context_, JS_GetGlobalObject(context_)}; }
  JsValue object() { return checked(JS_NewObject(context_)); }
  JsValue array() { return checked(JS_NewArray(context_)); }
  JsValue number(double value) { return {context_, JS_NewFloat64(context_, value)}; }
  JsValue boolean(bool value) { return {context_, JS_NewBool(context_, value ? 1 : 0)}; }
  JsValue null() { return {context_, JS_NULL}; }
  JsValue string(std::string_view text) { return checked(JS_NewStringLen(context_, text.data(), text.size())); }
  /// What `body` throws ends the script, and comes out of the outermost `call`.
  JsValue function(HostFunction body);

  /// Inside a host function: the engine's text for the calls in progress. Equal texts are equal stacks.
  std::string stackText();
  static CallStack parseStack(std::string_view text);
  /// Inside a host function: the script's line that called it.
  int callingLine();

  /// Throws at the line where `function` begins.
  [[noreturn]] void blame(const JsValue& function, const Message& message);
  [[noreturn]] void fail(int line, const Message& message) const { throw ScriptError(*source_, line, message); }
  /// A few words on a value, for a message.
  static std::string describe(const JsValue& value);

 private:
  static JSValue enterHost(JSContext* context, JSValueConst self, int count, JSValueConst* values, int index);
  JsValue checked(JSValue value);
  [[noreturn]] void throwFor(const JsValue& exception);
  void checkAllowance(int line) const;
  int lineOf(const JsValue& function);

  const ScriptSource* source_;
  Allowance allowance_;
  JSRuntime* runtime_;
  JSContext* context_;
  int visits_ = 0;
  std::exception_ptr hostFailure_;
  std::deque<HostFunction> hostFunctions_;
};

}  // namespace courselab

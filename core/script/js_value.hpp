#pragma once

#include <quickjs/quickjs.h>

#include <optional>
#include <string>
#include <utility>

namespace courselab {

/// One counted reference to a JavaScript value. It must not outlive its Sandbox.
class JsValue {
 public:
  JsValue() = default;
  /// Takes over the reference.
  JsValue(JSContext* context, JSValue value) : context_(context), value_(value) {}
  JsValue(const JsValue& other) : context_(other.context_), value_(other.share()) {}
  JsValue(JsValue&& other) noexcept : context_(other.context_), value_(std::exchange(other.value_, JS_UNDEFINED)) {}
  ~JsValue() { JS_FreeValue(context_, value_); }

  JsValue& operator=(JsValue other) noexcept {
    std::swap(context_, other.context_);
    std::swap(value_, other.value_);
    return *this;
  }

  JSValueConst raw() const { return value_; }
  /// A new reference, for the calls of QuickJS that take one over.
  JSValue share() const { return JS_DupValue(context_, value_); }

  bool isUndefined() const { return JS_IsUndefined(value_) != 0; }
  bool isNull() const { return JS_IsNull(value_) != 0; }
  bool isAbsent() const { return isUndefined() || isNull(); }
  bool isObject() const { return JS_IsObject(value_) != 0; }
  bool isFunction() const { return isObject() && JS_IsFunction(context_, value_) != 0; }
  bool isArray() const { return isObject() && JS_IsArray(context_, value_) > 0; }
  bool isTruthy() const { return JS_ToBool(context_, value_) > 0; }

  /// Nothing is converted, so none of the script's code runs.
  std::optional<double> number() const {
    if (JS_VALUE_GET_TAG(value_) == JS_TAG_INT) return JS_VALUE_GET_INT(value_);
    return JS_IsNumber(value_) != 0 ? std::optional(JS_VALUE_GET_FLOAT64(value_)) : std::nullopt;
  }
  std::optional<std::string> string() const { return JS_IsString(value_) != 0 ? std::optional(text()) : std::nullopt; }

  /// As `String(value)` gives it, or empty if that throws.
  std::string text() const {
    std::size_t length = 0;
    const char* characters = JS_ToCStringLen(context_, &length, value_);
    if (characters == nullptr) return {};
    std::string copy(characters, length);
    JS_FreeCString(context_, characters);
    return copy;
  }

 private:
  JSContext* context_ = nullptr;
  JSValue value_ = JS_UNDEFINED;
};

}  // namespace courselab

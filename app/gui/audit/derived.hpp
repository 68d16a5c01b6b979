#pragma once

#include <optional>

#include "app/gui/shell/jobs.hpp"

namespace courselab::gui {

/// A value that is worked out in the background, again whenever its key changes. The old one stays until then.
template <class Key, class Value>
class Derived {
 public:
  /// `work(Progress&)` must own what it reads. Only one runs at a time, so a held key cannot pile them up.
  template <class Work>
  void follow(Jobs& jobs, const Key& key, Work work) {
    if (key == asked_) return;
    if (job_ && job_->running()) {
      job_->progress.cancel();
      asked_.reset();
      return;
    }
    asked_ = key;
    job_ = jobs.start(Message(), std::move(work),
                      [this](Value value) { value_ = std::make_shared<const Value>(std::move(value)); });
  }

  void clear() {
    if (job_) job_->progress.cancel();
    asked_.reset();
    value_.reset();
  }

  /// Null before the first result. A new pointer after each.
  const std::shared_ptr<const Value>& value() const { return value_; }

 private:
  std::optional<Key> asked_;
  std::shared_ptr<const Value> value_;
  JobPtr job_;
};

}  // namespace courselab::gui

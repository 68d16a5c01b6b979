#pragma once

#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <memory>

namespace courselab::test {

/// Runs `check` once with each of Highway's targets that this processor has.
void onEachVectorTarget(auto check) {
  const std::shared_ptr<void> restore(nullptr, [](void*) { hwy::SetSupportedTargetsForTest(0); });
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    SCOPED_TRACE(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    check();
  }
}

}  // namespace courselab::test

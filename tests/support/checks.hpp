#pragma once

#include <gmock/gmock.h>
#include <rapidcheck.h>
#include <rapidcheck/gtest.h>

#include <string>

#include "core/text/error.hpp"

namespace courselab::test {

using testing::AllOf;
using testing::HasSubstr;

/// The English of the Error that `action` throws.
std::string errorOf(auto action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

}  // namespace courselab::test

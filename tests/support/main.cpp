#include <gmock/gmock.h>

#include <cstdlib>

int main(int argc, char** argv) {
  // Properties are seeded, so that a failure comes back. Set RC_PARAMS to explore further.
  setenv("RC_PARAMS", "seed=20261025 max_success=60", 0);
  testing::InitGoogleMock(&argc, argv);
  return RUN_ALL_TESTS();
}

#include "tests/support/plain_tbb/plain_loops.hpp"

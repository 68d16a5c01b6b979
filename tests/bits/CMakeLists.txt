add_executable(same_bits ../support/random_rules.cpp)
courselab_sources(same_bits "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(same_bits PRIVATE courselab::core hwy::hwy TBB::tbb)
add_test(NAME SameBits.HashesAreThePinnedOnes COMMAND same_bits)

function(courselab_test_refusal flag source)
  add_test(NAME SameBits.Refuses${flag} COMMAND "${CMAKE_CXX_COMPILER}" -std=c++23 ${flag} -I. -xc++ -E ${source} -o
                                                "${CMAKE_CURRENT_BINARY_DIR}/refused${flag}.ii"
           WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
  set_tests_properties(SameBits.Refuses${flag} PROPERTIES PASS_REGULAR_EXPRESSION "error: .*must match JavaScript to the bit")
endfunction()

if(NOT MSVC)
  foreach(flag -ffast-math -Ofast -ffinite-math-only)
    courselab_test_refusal(${flag} core/sim/replay.hpp)
  endforeach()
endif()
# Only GCC tells the code about these.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  foreach(flag -funsafe-math-optimizations -freciprocal-math)
    courselab_test_refusal(${flag} core/sim/arithmetic.cpp)
  endforeach()
endif()

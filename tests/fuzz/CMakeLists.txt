# Only Clang can link it, but every build lists it, so that it is linted.
add_executable(fuzz_readers EXCLUDE_FROM_ALL)
courselab_sources(fuzz_readers "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(fuzz_readers PRIVATE courselab::core)
target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)

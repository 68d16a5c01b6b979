# Programs that print figures. None is a test, and none is built by default.

add_executable(bench_server EXCLUDE_FROM_ALL server_bench.cpp ../support/files.cpp ../support/process.cpp)
target_link_libraries(bench_server PRIVATE courselab::core httplib::httplib)
add_dependencies(bench_server courselab)

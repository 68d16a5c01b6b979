# Programs that print figures. None is a test, and only the target `benches` builds them.

add_custom_target(benches)

function(courselab_bench target source)
  add_executable(${target} EXCLUDE_FROM_ALL ${source} ../support/files.cpp ../support/process.cpp)
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP tests_${target})
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  target_link_libraries(${target} PRIVATE courselab::core ${ARGN})
  add_dependencies(${target} courselab)
  add_dependencies(benches ${target})
endfunction()

courselab_bench(bench_commands command_bench.cpp)
courselab_bench(bench_server server_bench.cpp httplib::httplib)
if(COURSELAB_GUI)
  courselab_bench(bench_window window_bench.cpp courselab_window GTest::gmock rapidcheck::rapidcheck)
  target_sources(bench_window PRIVATE ../app/gui/window_driver.cpp)
  add_dependencies(bench_window courselab-gui)
endif()

add_executable(courselab)
courselab_sources(courselab "${CMAKE_CURRENT_SOURCE_DIR}")
courselab_precompile(courselab <CLI/CLI.hpp>)
target_compile_definitions(courselab PRIVATE CLI11_COMPILE COURSELAB_VERSION="${PROJECT_VERSION}")
target_link_libraries(courselab PRIVATE courselab::core courselab_server CLI11::CLI11 indicators::indicators)
# The commands only read options and print, and CLI11 is slow to optimise.
target_compile_options(courselab PRIVATE "$<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O1>")

# Everything but main, so that tests can drive the same window.
add_library(courselab_window STATIC)
courselab_sources(courselab_window "${CMAKE_CURRENT_SOURCE_DIR}" EXCEPT gui/main.cpp)
courselab_embed(courselab_window windowStrings "${CMAKE_CURRENT_SOURCE_DIR}" *strings.json)
courselab_embed(courselab_window sampleFiles "${CMAKE_CURRENT_SOURCE_DIR}/samples" *)
courselab_embed(courselab_window exampleScripts "${PROJECT_SOURCE_DIR}/docs/examples" pixels.js)
courselab_precompile(courselab_window <imgui.h> <implot.h>)
target_compile_definitions(courselab_window PUBLIC IMGUI_DEFINE_MATH_OPERATORS GLFW_INCLUDE_NONE
                                                   COURSELAB_VERSION="${PROJECT_VERSION}")
target_link_libraries(courselab_window PUBLIC courselab::core imgui::imgui implot::implot glfw
                      PRIVATE glad::glad png::png)
# The time goes into ImGui and core; optimising the panels further only lengthens the build.
target_compile_options(courselab_window PRIVATE "$<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O1>")

add_executable(courselab-gui main.cpp)
target_link_libraries(courselab-gui PRIVATE courselab_window CLI11::CLI11)
target_compile_options(courselab-gui PRIVATE "$<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>")

file(COPY "${COURSELAB_FONTS}/" DESTINATION "${PROJECT_BINARY_DIR}/share/courselab/fonts")

add_library(courselab_core STATIC)
add_library(courselab::core ALIAS courselab_core)
courselab_sources(courselab_core "${CMAKE_CURRENT_SOURCE_DIR}")
courselab_embed(courselab_core coreStrings "${CMAKE_CURRENT_SOURCE_DIR}" *strings.json)
courselab_embed(courselab_core builtInRules "${CMAKE_CURRENT_SOURCE_DIR}/rules" *.rules.json)
courselab_embed(courselab_core evidenceTemplates "${CMAKE_CURRENT_SOURCE_DIR}/audit/evidence" *.inja)
courselab_precompile(courselab_core)

target_include_directories(courselab_core PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>")
target_compile_features(courselab_core PUBLIC cxx_std_23)
target_compile_options(courselab_core PUBLIC "${COURSELAB_EXACT_MATH}" PRIVATE "$<$<CONFIG:Dev>:-O2>")
target_link_libraries(
  courselab_core
  PUBLIC fmt::fmt nlohmann_json::nlohmann_json Threads::Threads
  PRIVATE simdjson::simdjson hwy::hwy TBB::tbb SQLite3::SQLite3 pantor::inja quickjs::quickjs iconv::iconv)

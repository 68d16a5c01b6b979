add_library(courselab_server STATIC)
courselab_sources(courselab_server "${CMAKE_CURRENT_SOURCE_DIR}" EXCEPT http_server.cpp)
courselab_embed(courselab_server webFiles "${PROJECT_SOURCE_DIR}/app/web" *.html *.css *.js)
courselab_embed(courselab_server serverStrings "${CMAKE_CURRENT_SOURCE_DIR}" strings.json)
target_link_libraries(courselab_server PUBLIC courselab::core PRIVATE httplib::httplib)

# cpp-httplib is slow to compile, so one file alone sees it. Its own backlog of 5 would turn away a class that starts together.
target_sources(courselab_server PRIVATE http_server.cpp)
set_source_files_properties(
  http_server.cpp
  PROPERTIES UNITY_GROUP app_server_http
             COMPILE_DEFINITIONS CPPHTTPLIB_LISTEN_BACKLOG=1024
             COMPILE_OPTIONS "$<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O1>")

if(COURSELAB_GUI)
  courselab_test_folder(app/gui courselab_window)
  add_dependencies(test_app_gui courselab-gui)
  # The window's compile definitions differ from those that the shared header was precompiled with.
  target_compile_options(test_app_gui PRIVATE "$<$<CXX_COMPILER_ID:GNU>:-Wno-invalid-pch>")
endif()

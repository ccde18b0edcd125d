add_executable(planelab)
planelab_sources(planelab ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(planelab PRIVATE planelab_ui)

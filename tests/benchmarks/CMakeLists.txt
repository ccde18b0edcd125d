add_executable(core_benchmarks EXCLUDE_FROM_ALL)
planelab_sources(core_benchmarks ${CMAKE_CURRENT_SOURCE_DIR}/core)
target_link_libraries(core_benchmarks PRIVATE planelab_test_support benchmark::benchmark)

add_executable(file_benchmarks EXCLUDE_FROM_ALL)
planelab_sources(file_benchmarks ${CMAKE_CURRENT_SOURCE_DIR}/files)
target_link_libraries(file_benchmarks PRIVATE planelab_ui planelab_test_support benchmark::benchmark_main)
add_dependencies(file_benchmarks planelab)
target_compile_definitions(file_benchmarks PRIVATE PLANELAB_PROGRAM="$<TARGET_FILE:planelab>")

add_executable(window_benchmarks EXCLUDE_FROM_ALL)
planelab_sources(window_benchmarks ${CMAKE_CURRENT_SOURCE_DIR}/window ${PROJECT_SOURCE_DIR}/tests/ui/support)
target_link_libraries(window_benchmarks PRIVATE planelab_ui planelab_test_support benchmark::benchmark)

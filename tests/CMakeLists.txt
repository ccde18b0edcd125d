find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
find_package(benchmark REQUIRED)
find_library(LIBSVM_LIBRARY svm REQUIRED)
find_library(LIBLINEAR_LIBRARY linear REQUIRED)
find_library(GMP_LIBRARY gmp REQUIRED)

set(CMAKE_AUTOMOC ON)

add_library(planelab_test_support STATIC)
planelab_sources(planelab_test_support ${CMAKE_CURRENT_SOURCE_DIR}/support)
target_compile_definitions(planelab_test_support PUBLIC PLANELAB_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
target_link_libraries(planelab_test_support
    PUBLIC planelab_core Qt6::Test Qt6::Widgets rapidcheck ${LIBSVM_LIBRARY} ${LIBLINEAR_LIBRARY} ${GMP_LIBRARY})

# One program a layer, and one CTest entry for each of its *_test.cpp files.
function(planelab_tests layer)
    add_executable(${layer}_tests main.cpp)
    planelab_sources(${layer}_tests ${CMAKE_CURRENT_SOURCE_DIR}/${layer})
    target_link_libraries(${layer}_tests PRIVATE planelab_test_support ${ARGN})
    # Tests spend their time in the product, so optimising them would only slow the build.
    target_compile_options(${layer}_tests PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${layer}/*_test.cpp)
    foreach(file IN LISTS files)
        cmake_path(GET file STEM suite)
        add_test(NAME ${layer}/${suite} COMMAND ${layer}_tests ${suite})
        set_tests_properties(${layer}/${suite} PROPERTIES TIMEOUT 300)
    endforeach()
endfunction()

planelab_tests(core)
planelab_tests(ui planelab_ui QuaZip::QuaZip)
target_compile_definitions(ui_tests PRIVATE PLANELAB_SOURCE="${PROJECT_SOURCE_DIR}")
planelab_tests(app)
add_dependencies(app_tests planelab)
target_compile_definitions(app_tests PRIVATE PLANELAB_PROGRAM="$<TARGET_FILE:planelab>")

add_subdirectory(benchmarks)
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    add_subdirectory(fuzz)
else()
    # Never built: it gives clang-tidy the fuzzers' flags.
    file(GLOB fuzzers fuzz/*.cpp)
    add_library(linted_fuzzers OBJECT EXCLUDE_FROM_ALL ${fuzzers})
    target_link_libraries(linted_fuzzers PRIVATE planelab_ui QuaZip::QuaZip)
endif()

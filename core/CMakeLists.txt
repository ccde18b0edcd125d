find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(Threads REQUIRED)
find_package(tl-expected REQUIRED GLOBAL)

add_library(planelab_core STATIC)
planelab_sources(planelab_core ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(planelab_core PUBLIC Eigen3::Eigen tl::expected Threads::Threads)

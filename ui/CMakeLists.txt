find_package(QCustomPlotQt6 REQUIRED GLOBAL)
find_package(QuaZip-Qt6 REQUIRED GLOBAL)
find_library(CSV_LIBRARY csv REQUIRED)
find_library(CGIF_LIBRARY cgif REQUIRED)

add_library(planelab_ui STATIC)
planelab_sources(planelab_ui ${CMAKE_CURRENT_SOURCE_DIR})
set_target_properties(planelab_ui PROPERTIES AUTOMOC ON)
target_compile_definitions(planelab_ui PUBLIC PLANELAB_VERSION="${PROJECT_VERSION}")
target_link_libraries(planelab_ui
    PUBLIC planelab_core Qt6::Widgets Qt6::PrintSupport Qt6::Svg QCustomPlotQt6::QCustomPlotQt6
    PRIVATE QuaZip::QuaZip ${CSV_LIBRARY} ${CGIF_LIBRARY})

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB icons CONFIGURE_DEPENDS ${resources}/icons/*.svg)
qt_add_resources(planelab_ui icons PREFIX / BASE ${resources} FILES ${icons} ${resources}/packaging/planelab.svg)
file(GLOB lessons CONFIGURE_DEPENDS ${resources}/lessons/*.planelesson)
qt_add_resources(planelab_ui lessons PREFIX / BASE ${resources} FILES ${lessons})
planelab_translations(planelab_ui)

# planelab_sources(TARGET FOLDER...) gives TARGET every source below the folders, and the project's warnings.
function(planelab_sources target)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        target_sources(${target} PRIVATE ${sources})
    endforeach()
    # CMake 3.25 does not run moc again for a file that has just been added, unless told to.
    get_target_property(all ${target} SOURCES)
    file(CONFIGURE OUTPUT ${target}.sources CONTENT "${all}")
    set_property(TARGET ${target} PROPERTY AUTOGEN_TARGET_DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/${target}.sources)

    # Parsing Qt and Eigen costs far more than the project's own code. So either many files share one unit,
    # which is quickest from scratch, or they share a precompiled header, which is quickest after an edit.
    if(PLANELAB_UNITY)
        set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 40)
    else()
        target_precompile_headers(${target} PRIVATE <Eigen/Dense> <algorithm> <functional> <map> <ranges> <thread>)
        if(NOT target STREQUAL planelab_core)
            target_precompile_headers(${target} PRIVATE <QtWidgets>)
        endif()
    endif()

    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8)
    else()
        # Fused multiply-adds would make a scene replay differently from one processor to the next.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wno-missing-field-initializers
                                                 -ffp-contract=off)
    endif()
    # GCC 12's optimiser raises these wrongly inside std::string, std::variant and Eigen, as inlining happens to fall.
    target_compile_options(${target} PRIVATE
        $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-free-nonheap-object -Wno-maybe-uninitialized>)
endfunction()

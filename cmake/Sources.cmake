# planelab_sources(TARGET FOLDER...) gives TARGET every source below the folders, and the project's warnings.
# Each folder compiles as one unit, because parsing Qt and Eigen costs far more than the project's own code.
function(planelab_sources target)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        target_sources(${target} PRIVATE ${sources})
        foreach(source IN LISTS sources)
            cmake_path(GET source PARENT_PATH parent)
            cmake_path(RELATIVE_PATH parent BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
            string(MAKE_C_IDENTIFIER ${parent} group)
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
        endforeach()
    endforeach()
    # CMake 3.25 does not run moc again for a file that has just been added, unless told to.
    get_target_property(all ${target} SOURCES)
    file(CONFIGURE OUTPUT ${target}.sources CONTENT "${all}")
    set_property(TARGET ${target} PROPERTY AUTOGEN_TARGET_DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/${target}.sources)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${PLANELAB_UNITY} UNITY_BUILD_MODE GROUP)
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8)
    else()
        # Fused multiply-adds would make a scene replay differently from one processor to the next.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wno-missing-field-initializers
                                                 -ffp-contract=off)
    endif()
endfunction()

# planelab_translations(TARGET) compiles the catalogues into TARGET's resources, under :/translations.
# scripts/update-translations.sh brings them up to date with the sources.
function(planelab_translations target)
    file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/translations/*.ts)
    foreach(catalogue IN LISTS catalogues)
        cmake_path(GET catalogue STEM name)
        set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
        add_custom_command(OUTPUT ${compiled} DEPENDS ${catalogue} VERBATIM
                           COMMAND Qt6::lrelease -silent ${catalogue} -qm ${compiled})
        list(APPEND files ${compiled})
    endforeach()
    qt_add_resources(${target} translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${files})
endfunction()

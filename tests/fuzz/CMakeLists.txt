# Only the readers are instrumented. Their objects take the place of the library's own.
file(GLOB_RECURSE readers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/ui/files/*.cpp)
add_library(fuzzed_readers OBJECT EXCLUDE_FROM_ALL ${readers})
set_target_properties(fuzzed_readers PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 AUTOMOC OFF)
target_link_libraries(fuzzed_readers PUBLIC planelab_ui QuaZip::QuaZip)
target_compile_options(fuzzed_readers
    PUBLIC -O1 -g1 -UNDEBUG -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)

foreach(name IN ITEMS table workbook scene)
    add_executable(${name}_fuzzer EXCLUDE_FROM_ALL ${name}_fuzzer.cpp)
    set_target_properties(${name}_fuzzer PROPERTIES AUTOMOC OFF)
    target_link_libraries(${name}_fuzzer PRIVATE fuzzed_readers)
    target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer,address,undefined
                                               LINKER:--allow-multiple-definition)
endforeach()

find_package(assimp REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.cpp)
ambient_add_test(examples ${sources})
target_link_libraries(test_examples PRIVATE assimp::assimp ambient_compiled)
target_compile_definitions(test_examples PRIVATE AMBIENT_MEASURE="$<TARGET_FILE:measure>"
                                                 AMBIENT_SCRATCH="${PROJECT_BINARY_DIR}/scratch")
target_compile_definitions(test_examples PRIVATE AMBIENT_CARRY="$<TARGET_FILE:demo_carry>")
add_dependencies(test_examples measure demo_carry)
target_link_libraries(model_file PUBLIC ambient_compiled)
target_compile_definitions(model_file PUBLIC always_inline=unused)

set(examples ${PROJECT_SOURCE_DIR}/examples)
target_sources(test_examples PRIVATE ${examples}/scenes/slosh/path_file.cpp ${examples}/toolkit/console.cpp
                                     ${examples}/measure/model_file.cpp)
target_include_directories(test_examples PRIVATE ${examples})
target_link_libraries(test_examples PRIVATE demo_text)
# `demo::fail` ends the process, so path_file.cpp puts one that throws in its place.
set_source_files_properties(${examples}/toolkit/console.cpp
                            PROPERTIES COMPILE_DEFINITIONS fail=fail_and_exit SKIP_PRECOMPILE_HEADERS ON)

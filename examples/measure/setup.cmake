find_package(assimp REQUIRED)
add_library(model_file STATIC ${CMAKE_CURRENT_LIST_DIR}/model_file.cpp
                              ${CMAKE_CURRENT_LIST_DIR}/model_options.cpp
                              ${CMAKE_CURRENT_LIST_DIR}/findings.cpp
                              ${CMAKE_CURRENT_LIST_DIR}/stood_model.cpp)
target_link_libraries(model_file PUBLIC demo_toolkit assimp::assimp)

add_executable(measure ${CMAKE_CURRENT_LIST_DIR}/main.cpp)
target_link_libraries(measure PRIVATE model_file)

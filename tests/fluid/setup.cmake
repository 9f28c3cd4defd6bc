# These tests simulate for thousands of substeps.
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  target_compile_options(test_fluid PRIVATE -O2)
endif()
target_include_directories(test_fluid PRIVATE ${PROJECT_SOURCE_DIR}/examples)

cmake_minimum_required(VERSION 3.24)
project(initlab LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(cmake/dependencies.cmake)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS src/core/*.cpp)
add_library(core STATIC ${core_sources})
target_include_directories(core PUBLIC src)
target_link_libraries(core PUBLIC Eigen3::Eigen)
target_precompile_headers(core PRIVATE <Eigen/Core>)
# Fused multiply-adds would make results differ between machines.
target_compile_options(core PUBLIC -Wall -Wextra -ffp-contract=off -fno-math-errno)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS tests/core/*.cpp)
add_executable(core_tests EXCLUDE_FROM_ALL ${test_sources})
target_include_directories(core_tests PRIVATE tests/core)
target_link_libraries(core_tests PRIVATE core doctest_header)
target_precompile_headers(core_tests REUSE_FROM core)

# Each folder compiles as one unit, so that Eigen's templates are instantiated once for it.
# The price is that a folder's files must not give one name to two private things.
foreach(source ${core_sources} ${test_sources})
  cmake_path(GET source PARENT_PATH folder)
  cmake_path(GET folder FILENAME group)
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
endforeach()
set_source_files_properties(tests/core/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_target_properties(core core_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)

if(EMSCRIPTEN)
  include(cmake/webassembly.cmake)
  include(cmake/licences.cmake)
else()
  # The native build exists to run the tests under the sanitizers.
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  target_compile_options(core PUBLIC -Og -g1 ${sanitizers})
  target_compile_definitions(core PUBLIC _GLIBCXX_ASSERTIONS)
  target_link_options(core PUBLIC ${sanitizers})
endif()

# The module and its tests share these flags, so the tests run the code that ships.
target_compile_options(core PUBLIC -Oz -msimd128 -fwasm-exceptions)
# Only code that runs for each row is compiled for speed. Unrolling would spill the kernel's registers.
set(hot_sources
  math/distances math/linear_algebra math/nearest math/neighbour_order math/product math/random math/simd
  math/internal/lanczos math/padded math/panel math/sieve math/skyline math/tsne_attraction math/tsne_repulsion
  gtm/axis_basis gtm/spline_basis
  gtm/start/affinities
  gtm/em/expectation gtm/em/evidence gtm/em/node_neighbours gtm/em/observations gtm/em/row_groups
  gtm/em/group_scorer gtm/em/row_posterior gtm/em/row_scorer gtm/em/scorer gtm/em/statistics
  gtm/query/placer gtm/query/project gtm/query/sheet_probe
  math/moments table/cells table/encoder table/infer/infer_schema table/infer/sorted_column
  perceptron/anchors perceptron/model perceptron/train
  math/inverse_factor math/strips
  network/layers)
list(TRANSFORM hot_sources REPLACE ".+" "${PROJECT_SOURCE_DIR}/src/core/\\0.cpp")
# They are a target of their own because a precompiled header serves one level of optimisation.
add_library(hot OBJECT ${hot_sources})
foreach(property COMPILE_OPTIONS COMPILE_DEFINITIONS INCLUDE_DIRECTORIES)
  set_property(TARGET hot PROPERTY ${property} $<TARGET_PROPERTY:core,${property}>)
endforeach()
target_compile_options(hot PRIVATE -O3 -fno-unroll-loops)
target_link_libraries(hot PRIVATE Eigen3::Eigen)
target_precompile_headers(hot PRIVATE <Eigen/Core>)
list(REMOVE_ITEM core_sources ${hot_sources})
set_property(TARGET core PROPERTY SOURCES ${core_sources} $<TARGET_OBJECTS:hot>)
target_compile_definitions(core PUBLIC NDEBUG)
target_link_options(core PUBLIC
  -Oz -msimd128 -fwasm-exceptions
  # Eigen's stack temporaries overrun the default 64 KB, and silently corrupt results.
  -sSTACK_SIZE=1MB
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB)

file(GLOB binding_sources CONFIGURE_DEPENDS src/bindings/*.cpp)
add_executable(initlab ${binding_sources})
set_target_properties(initlab PROPERTIES SUFFIX .mjs)
target_link_libraries(initlab PRIVATE core embind)
target_link_options(initlab PRIVATE
  # No eval and no Node imports, so that it runs under any bundler and a strict content security policy.
  -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT -sFILESYSTEM=0 -sENVIRONMENT=web
  -sMODULARIZE -sEXPORT_ES6 -sINCOMING_MODULE_JS_API=instantiateWasm)

add_executable(kernel_bench EXCLUDE_FROM_ALL tests/bench/kernels.cpp)
target_link_libraries(kernel_bench PRIVATE core)
# The peers are compiled for speed too. A source's options come after the core's -Oz, so they win.
set_source_files_properties(tests/bench/kernels.cpp PROPERTIES COMPILE_OPTIONS -O3 SKIP_PRECOMPILE_HEADERS ON)

foreach(program core_tests kernel_bench)
  target_link_options(${program} PRIVATE -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME)
  # The checkout's package.json would make Node read a .js file as an ES module.
  set_target_properties(${program} PROPERTIES SUFFIX .cjs)
endforeach()

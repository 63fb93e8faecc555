# The module and its tests share these flags, so the tests run the code that ships.
target_compile_options(core PUBLIC -Oz -msimd128 -fwasm-exceptions)
# Optimising across files lets the linker drop the clean-up after calls that cannot throw. The flag is not given
# to the link, where it would have Emscripten compile its own libraries again.
target_compile_options(core PUBLIC -flto)

# Compiles the listed sources for speed. Each level is a target, because a precompiled header serves only one.
macro(compile_for_speed target level)
  set(sources ${ARGN})
  list(TRANSFORM sources REPLACE ".+" "${PROJECT_SOURCE_DIR}/src/core/\\0.cpp")
  add_library(${target} OBJECT ${sources})
  foreach(property COMPILE_OPTIONS COMPILE_DEFINITIONS INCLUDE_DIRECTORIES)
    set_property(TARGET ${target} PROPERTY ${property} $<TARGET_PROPERTY:core,${property}>)
  endforeach()
  # Unrolling would spill the kernels' registers.
  target_compile_options(${target} PRIVATE ${level} -fno-unroll-loops -fno-lto)
  target_link_libraries(${target} PRIVATE Eigen3::Eigen)
  target_precompile_headers(${target} PRIVATE <Eigen/Core>)
  list(REMOVE_ITEM core_sources ${sources})
  list(APPEND core_sources $<TARGET_OBJECTS:${target}>)
endmacro()
# These hold the innermost loops, many of which the compiler must vectorise.
compile_for_speed(hot -O3
  math/internal/lanczos math/linear_algebra math/moments math/nearest math/padded math/panel math/product math/random
  math/simd math/sparse math/strips math/tsne_attraction math/tsne_repulsion
  gtm/axis_basis gtm/spline_basis gtm/spline_regression
  gtm/start/affinities gtm/start/centres gtm/start/layout
  gtm/em/expectation gtm/em/group_scorer gtm/em/row_groups gtm/em/row_posterior gtm/em/scorer gtm/em/statistics
  gtm/query/placer gtm/query/project gtm/query/sheet_probe
  network/activation network/dense network/layers network/loss network/measures network/normalization
  network/optimizer network/spread
  predictor/calibration predictor/contributions predictor/inputs predictor/predict predictor/regression_chain
  predictor/score_tracker predictor/sparse_layers predictor/fit/examples
  table/cells table/infer/sorted_column)
# These run for each row too, but need only Eigen's small functions inlined, which -Oz would call.
compile_for_speed(warm -Os
  math/distances math/gaussian math/neighbour_order math/order math/sieve
  gtm/start/separation gtm/start/unfolding gtm/em/evidence gtm/em/observations gtm/em/row_scorer gtm/query/locator gtm/query/node_regression
  perceptron/anchors perceptron/model perceptron/train
  predictor/imputation predictor/fit/hessian predictor/fit/proposals predictor/fit/readout predictor/fit/row_sample
  predictor/fit/sampling predictor/fit/units
  table/encoder table/infer/infer_schema)
set_property(TARGET core PROPERTY SOURCES ${core_sources})
target_compile_definitions(core PUBLIC NDEBUG)
target_link_options(core PUBLIC
  -Oz -msimd128 -fwasm-exceptions
  # Eigen's stack temporaries overrun the default 64 KB, and silently corrupt results.
  -sSTACK_SIZE=1MB
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB)

# The three modules are made of the same source, and give the same bits. The linker drops what no binding reaches.
file(GLOB other_bindings CONFIGURE_DEPENDS src/bindings/*.cpp)
# Makes a target of some bindings that two or more modules have, so that they are compiled once.
macro(add_bindings target)
  set(sources ${ARGN})
  list(TRANSFORM sources REPLACE ".+" "${PROJECT_SOURCE_DIR}/src/bindings/\\0.cpp")
  list(REMOVE_ITEM other_bindings ${sources})
  add_library(${target} OBJECT ${sources})
  target_link_libraries(${target} PUBLIC core embind)
  target_precompile_headers(${target} REUSE_FROM core)
endmacro()
add_bindings(table_bindings probe table)
add_bindings(start_bindings network perceptron schema)
add_bindings(predict_bindings predictor)

add_executable(initlab ${other_bindings})
target_link_libraries(initlab PRIVATE start_bindings predict_bindings)
target_precompile_headers(initlab REUSE_FROM core)

# Makes a module for which size counts for more than speed. The listed sources are compiled for size, and stand in
# for the core's hot objects.
function(add_small_module module bindings)
  list(TRANSFORM ARGN REPLACE ".+" "${PROJECT_SOURCE_DIR}/src/core/\\0.cpp" OUTPUT_VARIABLE compact_sources)
  add_executable(${module} ${compact_sources})
  target_link_libraries(${module} PRIVATE ${bindings})
  target_precompile_headers(${module} PRIVATE <Eigen/Core>)
  target_compile_options(${module} PRIVATE -fno-rtti)
  target_link_options(${module} PRIVATE -sMALLOC=emmalloc)
endfunction()
# The starts make a single pass over a table.
add_small_module(starts start_bindings
  math/distances math/internal/lanczos math/linear_algebra math/moments math/product math/random math/simd
  network/activation network/dense network/layers network/loss network/measures network/normalization network/spread
  perceptron/anchors perceptron/model table/cells table/encoder table/infer/infer_schema table/infer/sorted_column)
# The network, and what runs for each of its evaluations, stay hot.
add_small_module(predict predict_bindings
  math/linear_algebra math/moments math/random network/loss predictor/imputation table/cells table/encoder)

foreach(module initlab predict)
  # Calls that are generated ahead of time are quicker, which counts when rows are asked about one by one.
  target_link_options(${module} PRIVATE -sEMBIND_AOT)
endforeach()
set(modules initlab starts predict)
foreach(module ${modules})
  set_target_properties(${module} PROPERTIES SUFFIX .mjs)
  target_link_libraries(${module} PRIVATE table_bindings)
  # Libraries are read in order, so this one must follow Embind's.
  target_link_libraries(${module} PRIVATE embind "--js-library=${PROJECT_SOURCE_DIR}/cmake/unused-embind.js")
  target_link_options(${module} PRIVATE
    # Many instances of a template compile to the same code.
    -Wl,-mllvm,-enable-merge-functions
    # A large function that is inlined into its only caller gets new numbers for its locals, and gzips worse.
    -sBINARYEN_EXTRA_PASSES=--gufa,-Oz,--one-caller-inline-max-function-size=20
    # No eval and no Node imports, so that it runs under any bundler and a strict content security policy.
    -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0 -sENVIRONMENT=web -sTEXTDECODER=2 -sPOLYFILL=0
    -sMODULARIZE -sEXPORT_ES6 -sINCOMING_MODULE_JS_API=instantiateWasm)
endforeach()
add_custom_target(modules DEPENDS ${modules})

add_executable(kernel_bench EXCLUDE_FROM_ALL tests/bench/kernels.cpp)
target_link_libraries(kernel_bench PRIVATE core)
# The peers are compiled for speed too. A source's options come after the core's -Oz, so they win.
set_source_files_properties(tests/bench/kernels.cpp PROPERTIES COMPILE_OPTIONS "-O3;-fno-lto")

foreach(program core_tests kernel_bench)
  target_link_options(${program} PRIVATE -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME)
  # The checkout's package.json would make Node read a .js file as an ES module.
  set_target_properties(${program} PROPERTIES SUFFIX .cjs)
endforeach()

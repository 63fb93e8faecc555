# The module and its tests share these flags, so the tests run the code that ships.
# -msse2 lets Eigen vectorise: Emscripten maps those intrinsics to WebAssembly SIMD.
target_compile_options(core PUBLIC -O3 -msimd128 -msse2 -fwasm-exceptions)
target_compile_definitions(core PUBLIC NDEBUG)
target_link_options(core PUBLIC
  -O3 -msimd128 -fwasm-exceptions
  # Eigen's stack temporaries overrun the default 64 KB, and silently corrupt results.
  -sSTACK_SIZE=1MB
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB)

add_executable(initlab src/bindings/module.cpp)
set_target_properties(initlab PROPERTIES SUFFIX .mjs)
target_link_libraries(initlab PRIVATE core embind)
target_link_options(initlab PRIVATE
  # No eval and no Node imports, so that it runs under any bundler and a strict content security policy.
  -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT -sFILESYSTEM=0 -sENVIRONMENT=web
  -sMODULARIZE -sEXPORT_ES6 -sINCOMING_MODULE_JS_API=instantiateWasm)

target_link_options(core_tests PRIVATE -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME)
# The checkout's package.json would make Node read a .js file as an ES module.
set_target_properties(core_tests PROPERTIES SUFFIX .cjs)

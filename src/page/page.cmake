# Links the core as WebAssembly, and joins it with this folder into one HTML file.

# The page spends its time in a few modules, which gain from the inlining that Emscripten turns off
# when it optimises for size. The others are made as small as can be.
foreach(module ${core} browser bridge)
  target_compile_options(${module} PRIVATE -flto)  # This keeps a homework page under 1 MB.
  if(module MATCHES "^(text|solver)$")
    target_compile_options(${module} PRIVATE -finline-functions)
  else()
    target_compile_options(${module} PRIVATE $<$<CONFIG:MinSizeRel>:-Oz>)
  endif()
endforeach()

# The solver's inner loop counts 32 letters at once, which vector instructions do several times as fast.
target_compile_options(solver PRIVATE $<$<CONFIG:MinSizeRel>:-O2> -msimd128)

add_executable(wasm)
target_link_libraries(wasm PRIVATE ${core} browser bridge)
target_link_options(wasm PRIVATE -flto -Oz --bind --no-entry -sMODULARIZE -sEXPORT_NAME=createCore
                    -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH
                    -sINCOMING_MODULE_JS_API=wasmBinary
                    -sTOTAL_STACK=5MB)  # Later versions would give only 64 KB.
# Emscripten's optimiser needs Debian's Node modules, which only Debian's Node finds by itself.
set_target_properties(wasm PROPERTIES
                      CXX_LINKER_LAUNCHER "${CMAKE_COMMAND};-E;env;NODE_PATH=/usr/share/nodejs")

# The script is checked against the types of the core's commands, so a mismatch fails the build.
# They go where tsconfig.json, and so an editor, finds them.
set(checked ${PROJECT_BINARY_DIR}/types-checked)
file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS page/*)
add_custom_command(OUTPUT ${checked} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
                   DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/run_command.cpp ${page_sources}
                   COMMAND Python3::Interpreter -B scripts/make-bridge build/commands.d.ts
                   COMMAND node_modules/.bin/tsc
                   COMMAND ${CMAKE_COMMAND} -E touch ${checked})

set(page ${PROJECT_BINARY_DIR}/page.html)
set(assemble ${PROJECT_SOURCE_DIR}/scripts/assemble-page)
add_custom_command(OUTPUT ${page} DEPENDS wasm ${checked} ${assemble} ${page_sources}
                                          ${PROJECT_SOURCE_DIR}/package-lock.json
                   COMMAND Python3::Interpreter ${assemble} ${ESBUILD} $<TARGET_FILE:wasm> ${page})
add_custom_target(page ALL DEPENDS ${page})

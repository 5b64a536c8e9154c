room(SOURCES cargo.cpp choices.cpp scramble.cpp USES hangman::view)

if(NOT EMSCRIPTEN)
  target_sources(hangman_web PRIVATE language_table.cpp)
  return()
endif()

add_executable(core bridge.cpp browser_store.cpp game_view.cpp languages_browser.cpp maker.cpp
                    readers_browser.cpp report_views.cpp sitting.cpp storage.cpp
                    unicode_browser.cpp)
target_link_libraries(core PRIVATE hangman::web)
target_link_options(core PRIVATE --bind --no-entry -sMODULARIZE -sEXPORT_NAME=createCore
                    -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH)
# Emscripten's optimiser needs Debian's Node modules, which only Debian's Node finds by itself.
set_target_properties(core PROPERTIES
                      CXX_LINKER_LAUNCHER "${CMAKE_COMMAND};-E;env;NODE_PATH=/usr/share/nodejs")

set(page ${PROJECT_BINARY_DIR}/page.html)
set(assemble ${PROJECT_SOURCE_DIR}/scripts/assemble-page)
file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS page/*)
add_custom_command(OUTPUT ${page} DEPENDS core ${assemble} ${page_sources}
                   COMMAND Python3::Interpreter ${assemble} ${ESBUILD} $<TARGET_FILE:core> ${page})
add_custom_target(page ALL DEPENDS ${page})

add_library(common INTERFACE)
target_include_directories(common INTERFACE .)
target_link_libraries(common INTERFACE fmt::fmt nlohmann_json::nlohmann_json)

# A module may use only those above it, and algorithms/: see docs/architecture.md.
module(game)
module(text utf8cpp)
module(board)
module(lists)
module(solver)
module(history)
module(play)
module(views)
module(classroom)
set(core game text board lists solver history play views classroom)

file(GLOB catalogues CONFIGURE_DEPENDS ../po/*.po)
generate(text catalogues embed-catalogues ${PROJECT_SOURCE_DIR}/po/hangman.pot ${catalogues})

# At -O2 GCC would check a list's text a byte at a time.
target_compile_options(text PRIVATE -ftree-vectorize)

# A fused multiply-add rounds differently, and the guesses must be the same on every machine.
target_compile_options(solver PRIVATE -ffp-contract=off)

module(page/bridge)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS *.h)  # An answer may hold a struct from any of them.
generate(bridge run_command make-bridge ${headers})
if(EMSCRIPTEN)
  set_source_files_properties(solver/benchmark.cpp PROPERTIES HEADER_FILE_ONLY ON)  # It has no threads.
  module(platform/browser)
  include(page/page.cmake)
  return()
endif()
set_target_properties(bridge PROPERTIES EXCLUDE_FROM_ALL ON)  # Natively, only the tests use it.

module(platform/posix ICU::i18n ICU::uc SQLiteCpp SQLite::SQLite3 PkgConfig::file_formats Threads::Threads)
module(terminal/console)
module(terminal/screen PkgConfig::curses)
set_source_files_properties(terminal/screen/display.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)  # Macros.
module(terminal/cli CLI11::CLI11 PkgConfig::file_formats)
target_compile_definitions(cli PRIVATE HANGMAN_VERSION="${PROJECT_VERSION}")

include(${PROJECT_SOURCE_DIR}/cmake/packs.cmake)
generate(cli page_files embed ${page_file})
file(GLOB site_files CONFIGURE_DEPENDS page/site/*)
generate(cli site_files embed ${site_files})
generate(cli worksheet_style_files embed ${CMAKE_CURRENT_SOURCE_DIR}/page/styles/worksheet.css)

# For the tests.
add_library(hangman_core STATIC EXCLUDE_FROM_ALL)
target_link_libraries(hangman_core PUBLIC ${core} posix)

add_executable(hangman)
target_link_libraries(hangman PRIVATE ${core} posix console screen cli)
set_target_properties(hangman PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

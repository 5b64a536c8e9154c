# Builds this project a second time, with Emscripten, and names the result in `page_file`.
if(NOT HANGMAN_PAGE)
  return()
endif()

find_file(EMSCRIPTEN_TOOLCHAIN Emscripten.cmake
          PATHS /usr/share/emscripten $ENV{EMSDK}/upstream/emscripten
          PATH_SUFFIXES cmake/Modules/Platform)
find_program(ESBUILD esbuild)
if(NOT EMSCRIPTEN_TOOLCHAIN OR NOT ESBUILD OR NOT EXISTS ${PROJECT_SOURCE_DIR}/node_modules/typescript)
  message(STATUS "Building without the page, which needs Emscripten, esbuild and `npm ci`")
  return()
endif()

set(page_file ${PROJECT_BINARY_DIR}/page/page.html)
set(page_licences ${PROJECT_BINARY_DIR}/page/licences.txt)
include(ExternalProject)
# The flags are given so that the environment's, which are meant for the native compiler, stay out.
ExternalProject_Add(page
  SOURCE_DIR ${PROJECT_SOURCE_DIR}
  BINARY_DIR ${PROJECT_BINARY_DIR}/page
  CMAKE_ARGS --toolchain ${EMSCRIPTEN_TOOLCHAIN} -DESBUILD=${ESBUILD}
             -DCMAKE_BUILD_TYPE=$<IF:$<CONFIG:Release>,MinSizeRel,None> -DCMAKE_CXX_FLAGS=
             -DCMAKE_COMPILE_WARNING_AS_ERROR=${CMAKE_COMPILE_WARNING_AS_ERROR}
             -DCMAKE_EXE_LINKER_FLAGS=
  STEP_TARGETS configure
  BUILD_ALWAYS TRUE
  BUILD_BYPRODUCTS ${page_file}
  INSTALL_COMMAND "")

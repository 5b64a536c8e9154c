cmake_minimum_required(VERSION 3.25)
project(hangman VERSION 1.3.0 LANGUAGES CXX
        DESCRIPTION "Hangman for the terminal and the browser, with any word list")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")  # -O3 takes longer, and slows the solver.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC 12 raises these two by mistake inside std::string and std::variant.
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
  add_compile_options(--param=ggc-min-heapsize=524288)  # It collects its own garbage less often.
endif()

option(HANGMAN_TESTS "Build the tests" OFF)
option(HANGMAN_PAGE "Build the browser page, if Emscripten is installed" ON)

find_program(CMAKE_CXX_COMPILER_LAUNCHER ccache)
if(NOT CMAKE_CXX_COMPILER_LAUNCHER)
  unset(CMAKE_CXX_COMPILER_LAUNCHER CACHE)
endif()
# Debian's Python, which has Debian's modules, before any other on the PATH.
find_program(Python3_EXECUTABLE python3 HINTS /usr/bin NO_CMAKE_FIND_ROOT_PATH)
find_package(Python3 REQUIRED COMPONENTS Interpreter)

include(cmake/modules.cmake)
if(EMSCRIPTEN)
  include(cmake/browser.cmake)
else()
  include(cmake/libraries.cmake)
  include(cmake/page.cmake)
endif()
add_subdirectory(src)
if(NOT EMSCRIPTEN)
  include(cmake/install.cmake)
endif()

if(HANGMAN_TESTS)
  enable_testing()
  add_subdirectory(tests/unit)
endif()
if(HANGMAN_FUZZERS)
  add_subdirectory(tests/fuzz)
endif()

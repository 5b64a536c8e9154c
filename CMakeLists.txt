cmake_minimum_required(VERSION 3.25)
project(hangman VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Hangman for the terminal and the browser, with any word list")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers -Werror)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC 12 raises these two by mistake inside std::string and std::variant.
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()

option(HANGMAN_TESTS "Build the tests" OFF)
option(HANGMAN_PAGE "Build the browser page, if Emscripten is installed" ON)

include(cmake/rooms.cmake)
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
  add_subdirectory(tests)
endif()
if(HANGMAN_FUZZERS)
  add_subdirectory(tests/fuzz)
endif()

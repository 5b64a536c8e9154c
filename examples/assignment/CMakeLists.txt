# This describes the program to CMake, and so to Visual Studio, Xcode and CLion. See README.md.
cmake_minimum_required(VERSION 3.20)
project(hangman LANGUAGES CXX)

# The rules and the algorithms are in src/. In the zip that is beside this file, so the `if` does
# nothing. In the whole Hangman project it is two folders up (../../), shared with the full game.
set(shared "${PROJECT_SOURCE_DIR}/src")
if(NOT EXISTS "${shared}/game")
  get_filename_component(shared "../../src" ABSOLUTE)
endif()

# The headers are listed too, so that an IDE shows them.
file(GLOB files CONFIGURE_DEPENDS *.cpp *.h "${shared}/game/*.cpp" "${shared}/game/*.h"
     "${shared}/algorithms/*.h")
add_executable(hangman ${files})
target_include_directories(hangman PRIVATE "${shared}")
target_compile_features(hangman PRIVATE cxx_std_20)

if(MSVC)
  target_compile_options(hangman PRIVATE /W4)
else()
  target_compile_options(hangman PRIVATE -Wall -Wextra)
endif()
if(MINGW)
  target_link_options(hangman PRIVATE -static)  # Otherwise it starts only where MinGW's DLLs are.
endif()

# The game looks for words.txt in the folder where it is run, and an IDE runs it in a build folder.
# So the program and a copy of the words both go to the top of that folder, and Run starts there.
# The copy is made again whenever words.txt has changed.
configure_file(words.txt words.txt COPYONLY)
set_target_properties(hangman PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}>"  # $<1:...> stops CMake from adding /Debug.
  VS_DEBUGGER_WORKING_DIRECTORY "${PROJECT_BINARY_DIR}"
  XCODE_GENERATE_SCHEME ON
  XCODE_SCHEME_WORKING_DIRECTORY "${PROJECT_BINARY_DIR}")
set_property(DIRECTORY PROPERTY VS_STARTUP_PROJECT hangman)

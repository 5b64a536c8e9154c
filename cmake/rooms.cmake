# room(SOURCES file... USES target...) makes the current folder of src/ a library, hangman::FOLDER.
function(room)
  cmake_parse_arguments(ROOM "" "" "SOURCES;USES" ${ARGN})
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME name)
  add_library(hangman_${name} STATIC ${ROOM_SOURCES})
  add_library(hangman::${name} ALIAS hangman_${name})
  target_link_libraries(hangman_${name} PUBLIC ${ROOM_USES})
endfunction()

# embed(TARGET FUNCTION file...) builds the files into the target: see src/packs/embedded.h.
function(embed target function)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
  set(script ${PROJECT_SOURCE_DIR}/scripts/embed)
  add_custom_command(OUTPUT ${source} DEPENDS ${script} ${ARGN}
                     COMMAND Python3::Interpreter ${script} ${function} ${source} ${ARGN})
  target_sources(${target} PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()

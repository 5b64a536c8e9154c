# room(SOURCES file... USES target...) makes the current folder of src/ a library, hangman::FOLDER.
function(room)
  cmake_parse_arguments(ROOM "" "" "SOURCES;USES" ${ARGN})
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME name)
  add_library(hangman_${name} STATIC ${ROOM_SOURCES})
  add_library(hangman::${name} ALIAS hangman_${name})
  target_link_libraries(hangman_${name} PUBLIC ${ROOM_USES})
endfunction()

room(SOURCES export.cpp import.cpp memory_store.cpp player.cpp statistics.cpp store.cpp
     USES hangman::game hangman::words)

if(NOT EMSCRIPTEN)
  target_sources(hangman_history PRIVATE history_file.cpp safe_store.cpp schema.cpp sqlite_store.cpp)
  target_link_libraries(hangman_history PRIVATE SQLiteCpp)
endif()

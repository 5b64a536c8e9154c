room(SOURCES block_list.cpp clue.cpp collector.cpp columns.cpp delimited.cpp encoding.cpp html.cpp
             irregular.cpp labels.cpp lexicon.cpp lexicon_builder.cpp lines.cpp read_delimited.cpp
             read_json.cpp read_lines.cpp read_run.cpp read_table.cpp word_list.cpp
     USES hangman::text)

if(NOT EMSCRIPTEN)
  target_sources(hangman_words PRIVATE archive.cpp read_kvtml.cpp read_xlsx.cpp xml.cpp)
  target_link_libraries(hangman_words PRIVATE pugixml::pugixml PkgConfig::minizip)
endif()

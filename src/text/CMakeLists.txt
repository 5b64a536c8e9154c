room(SOURCES alphabet.cpp dates.cpp json.cpp strings.cpp tidy.cpp utf8.cpp
     USES hangman::algorithms fmt::fmt nlohmann_json::nlohmann_json)

if(NOT EMSCRIPTEN)
  target_sources(hangman_text PRIVATE unicode_icu.cpp languages_icu.cpp)
  target_link_libraries(hangman_text PRIVATE ICU::i18n ICU::uc)
endif()

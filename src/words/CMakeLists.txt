room(SOURCES lexicon.cpp lexicon_builder.cpp USES hangman::text)

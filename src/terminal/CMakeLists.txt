room(SOURCES input.cpp output.cpp progress.cpp signals.cpp USES hangman::text)

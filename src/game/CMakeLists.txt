room(SOURCES drawing.cpp game.cpp record.cpp USES hangman::text)

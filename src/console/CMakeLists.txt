room(SOURCES console.cpp reverse.cpp USES hangman::terminal hangman::view)

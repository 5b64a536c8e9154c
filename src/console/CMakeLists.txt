room(SOURCES console.cpp USES hangman::terminal hangman::view)

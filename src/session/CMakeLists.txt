room(SOURCES challenge.cpp daily.cpp dealer.cpp keyboard.cpp practice.cpp session.cpp settings.cpp
     USES hangman::history hangman::solver)

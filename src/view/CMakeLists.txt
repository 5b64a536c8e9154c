room(SOURCES coaching.cpp columns.cpp findings.cpp messages.cpp picture.cpp reports.cpp themes.cpp
     USES hangman::session)

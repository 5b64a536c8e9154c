room(SOURCES canvas.cpp choices.cpp dialogs.cpp display.cpp frame.cpp game_view.cpp help.cpp
             keys_view.cpp menu.cpp screen.cpp tiles_view.cpp
     USES hangman::packs hangman::terminal hangman::view)
target_link_libraries(hangman_screen PRIVATE PkgConfig::ncursesw)

add_executable(hangman bench.cpp command_line.cpp files.cpp history.cpp import.cpp leaderboard.cpp
                       lists.cpp main.cpp manual.cpp option_groups.cpp options.cpp play.cpp
                       players.cpp reverse.cpp review.cpp run.cpp solve.cpp stats.cpp web.cpp
                       words.cpp)
target_link_libraries(hangman PRIVATE hangman::console hangman::packs hangman::screen hangman::web
                                      CLI11::CLI11)
target_compile_definitions(hangman PRIVATE HANGMAN_VERSION="${PROJECT_VERSION}")
set_target_properties(hangman PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
embed(hangman page_files ${page_file})

add_library(hangman_algorithms INTERFACE)
add_library(hangman::algorithms ALIAS hangman_algorithms)
target_include_directories(hangman_algorithms INTERFACE ${PROJECT_SOURCE_DIR}/src)

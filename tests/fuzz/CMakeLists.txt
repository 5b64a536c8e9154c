# One program for every folder of seeds: $FUZZ_TARGET names the parser that it runs.
add_executable(fuzzer fuzz.cpp)
target_include_directories(fuzzer PRIVATE ../unit)
target_link_libraries(fuzzer hangman_core)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)

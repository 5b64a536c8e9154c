room(SOURCES answers.cpp choice.cpp difficulty.cpp evil.cpp grid.cpp hunch.cpp lookahead.cpp
             pattern.cpp position.cpp review.cpp shelf.cpp solver.cpp spelling_model.cpp
     USES hangman::game hangman::words)

# A fused multiply-add rounds differently, and the guesses must be the same on every machine.
target_compile_options(hangman_solver PRIVATE -ffp-contract=off)

if(NOT EMSCRIPTEN)
  target_sources(hangman_solver PRIVATE trial.cpp)
  target_link_libraries(hangman_solver PRIVATE Threads::Threads)
endif()

# At -O3, GCC unrolls the loops that count hits instead of vectorising them, and the search slows.
target_compile_options(hangman_solver PRIVATE $<$<CONFIG:Release>:-O2>)

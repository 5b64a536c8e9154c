# A room may use only those above it: see docs/architecture.md.
add_subdirectory(algorithms)
add_subdirectory(text)
add_subdirectory(words)
add_subdirectory(game)
add_subdirectory(solver)

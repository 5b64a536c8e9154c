# A room may use only those above it: see docs/architecture.md.
add_subdirectory(algorithms)
add_subdirectory(text)
add_subdirectory(words)
add_subdirectory(game)
add_subdirectory(solver)
add_subdirectory(history)
add_subdirectory(session)
add_subdirectory(view)

add_subdirectory(packs)
add_subdirectory(terminal)
add_subdirectory(console)
add_subdirectory(cli)

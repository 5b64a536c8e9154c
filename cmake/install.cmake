# Installing, and the Debian package. The game goes in bin and in section 1 of the manual, so that
# it can stand beside the hangman of Debian's bsdgames.
include(GNUInstallDirs)
set(CPACK_PACKAGE_CONTACT "Hangman maintainers <maintainers@hangman.invalid>"
    CACHE STRING "Who answers for the Debian package")

# The package needs the libraries of the system that built it, so its version names that system.
cmake_host_system_information(RESULT system QUERY DISTRIB_INFO)
set(CPACK_DEBIAN_PACKAGE_VERSION ${PROJECT_VERSION}+${system_ID}${system_VERSION_ID})

install(TARGETS hangman)
install(DIRECTORY docs/ DESTINATION ${CMAKE_INSTALL_DOCDIR}/docs PATTERN report.md EXCLUDE)
install(FILES README.md CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DOCDIR})

# The man page and completion are printed by the game itself, so they are made as it is installed.
set(made ${PROJECT_BINARY_DIR}/packaging)
install(CODE "execute_process(COMMAND \"${PROJECT_SOURCE_DIR}/scripts/package-files\"
                              \"$<TARGET_FILE:hangman>\" \"${made}\" \"${CPACK_PACKAGE_CONTACT}\"
                              \"${CPACK_DEBIAN_PACKAGE_VERSION}\" \"${page_licences}\"
                              COMMAND_ERROR_IS_FATAL ANY)")
install(FILES ${made}/hangman.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${made}/hangman DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES ${made}/copyright ${made}/changelog.gz DESTINATION ${CMAKE_INSTALL_DOCDIR})

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "wamerican | wordlist")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS xdg-utils)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "word-guessing game for the terminal and the browser")
set(CPACK_PACKAGE_DESCRIPTION [[
It plays its own packs or any word list, in any alphabet, from text,
spreadsheets, documents and flashcard files. It keeps each player's
record, has a strong solver for hints and reviews, and can write the
game as one HTML file to hand to a class as homework.]])
include(CPack)

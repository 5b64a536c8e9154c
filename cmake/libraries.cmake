# Every library is a Debian package: see scripts/packages.sh.
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

# Its CMake package differs from version to version, and it is only headers.
find_path(UTF8_INCLUDE_DIR utf8/unchecked.h PATH_SUFFIXES utf8cpp REQUIRED)
add_library(utf8cpp INTERFACE IMPORTED)
target_include_directories(utf8cpp INTERFACE ${UTF8_INCLUDE_DIR})

find_package(PkgConfig REQUIRED)
pkg_check_modules(curses REQUIRED IMPORTED_TARGET ncursesw)
pkg_check_modules(file_formats REQUIRED IMPORTED_TARGET
                  gumbo libzstd md4c-html minizip pugixml uchardet yaml-0.1 zlib)
find_package(SQLite3 REQUIRED)
find_package(SQLiteCpp REQUIRED)

find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# Each folder that mirrors a room of src/ is one program, of all the files in it.
foreach(room algorithms text words game solver history session view screen)
  file(GLOB sources CONFIGURE_DEPENDS ${room}/*_test.cpp)
  if(sources)
    add_executable(${room}_test ${sources})
    target_include_directories(${room}_test PRIVATE .)
    target_compile_options(${room}_test PRIVATE -O0)  # Optimising a test takes longer than it saves.
    target_link_libraries(${room}_test hangman::${room} GTest::gmock GTest::gtest_main rapidcheck)
    gtest_discover_tests(${room}_test DISCOVERY_MODE PRE_TEST
                         PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
  endif()
endforeach()

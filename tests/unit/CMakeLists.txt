find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# Each folder that mirrors a module of src/ is one program, compiled as one like the module.
foreach(name algorithms game text board lists solver history play views classroom page screen)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*_test.cpp)
  if(sources)
    add_executable(${name}_test ${sources})
    set_target_properties(${name}_test PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    target_include_directories(${name}_test PRIVATE .)
    target_compile_options(${name}_test PRIVATE -O0)  # Optimising a test takes longer than it saves.
    target_link_libraries(${name}_test GTest::gmock GTest::gtest_main rapidcheck)
    if(name MATCHES "^(algorithms|game)$")  # These two stand alone, as the assignment needs.
      target_link_libraries(${name}_test game)
    else()
      target_link_libraries(${name}_test hangman_core)
    endif()
    gtest_discover_tests(${name}_test DISCOVERY_MODE PRE_TEST
                         PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
  endif()
endforeach()
target_link_libraries(screen_test screen)
target_link_libraries(page_test bridge)

# The assignment has its own Makefile. Built here too, it gets the warnings, sanitizers and linters.
file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/assignment/*.cpp)
add_executable(assignment ${sources})
target_compile_options(assignment PRIVATE -O0)
target_link_libraries(assignment game)
foreach(name history classroom)
  target_compile_definitions(${name}_test PRIVATE FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")
endforeach()

# module(FOLDER library...) makes a folder of src/ a target, named after the folder's last part.
# Its sources are compiled as one, so that the headers that they share are read only once.
function(module folder)
  cmake_path(GET folder FILENAME name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_library(${name} OBJECT ${sources})
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_link_libraries(${name} PUBLIC common ${ARGN})
endfunction()

# generate(TARGET NAME SCRIPT file...) adds the source that a script of scripts/ makes of the files.
function(generate target name script)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  set(script ${PROJECT_SOURCE_DIR}/scripts/${script})
  add_custom_command(OUTPUT ${source} DEPENDS ${script} ${ARGN}
                     COMMAND Python3::Interpreter -B ${script} ${source} ${ARGN})
  target_sources(${target} PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                              COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()

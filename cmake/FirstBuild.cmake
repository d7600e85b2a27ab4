# Until a command needs more than the checks of C++ assignments, Motes is compiled for the shortest
# wait. Nine tenths of the functions that a compiler writes for it are the standard library's, and
# each unit repeats them. So it is made as two units of like size, unoptimised.

if(MOTES_WITH_OPENGL OR MOTES_WITH_INSTRUCTOR OR CMAKE_BUILD_TYPE)
  return()
endif()
motes_accepted_flags(MOTES_QUICK_FLAGS -S -ffold-simple-inlines --param=ggc-min-heapsize=400000)
file(CONFIGURE OUTPUT empty.cpp CONTENT "")

# Moves the sources of each further target into the one unit of WHOLE.
function(motes_fold whole)
  foreach(part IN LISTS ARGN)
    foreach(property SOURCES INCLUDE_DIRECTORIES COMPILE_DEFINITIONS)
      get_property(values TARGET ${part} PROPERTY ${property})
      set_property(TARGET ${whole} APPEND PROPERTY ${property} ${values})
    endforeach()
    get_property(libraries TARGET ${part} PROPERTY LINK_LIBRARIES)
    list(REMOVE_ITEM libraries ${whole} ${ARGN})
    target_link_libraries(${whole} PRIVATE ${libraries})
    set_property(TARGET ${part} PROPERTY SOURCES "${PROJECT_BINARY_DIR}/empty.cpp")
  endforeach()
  set_property(TARGET ${whole} PROPERTY UNITY_BUILD_BATCH_SIZE 0)
endfunction()

motes_fold(motes_framework motes_checks motes_text motes_syntax)
motes_fold(motes_autograder motes_student motes)
get_directory_property(plugins BUILDSYSTEM_TARGETS)
list(FILTER plugins INCLUDE REGEX "^checks-")
foreach(plugin IN LISTS plugins)
  add_dependencies(${plugin} motes-worker)  # so that the two long units start first
endforeach()
foreach(target motes_framework motes_autograder motes-table motes-worker ${plugins})
  target_compile_options(${target} PRIVATE "SHELL:-O0 -w" ${MOTES_QUICK_FLAGS_LIST})
endforeach()

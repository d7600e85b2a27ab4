# Until a command needs more than the checks of C++ assignments, Motes is compiled for the shortest
# wait. Nine tenths of the functions that a compiler writes for it are the standard library's, and
# each unit repeats them. So it is made as two units of like size, at -Og, which
# takes no longer than -O0.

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

# Moves a small program into the framework's unit too, and leaves it a main() that calls it there.
function(motes_fold_program program)
  string(MAKE_C_IDENTIFIER "${program}" entry)
  get_property(folder TARGET ${program} PROPERTY SOURCE_DIR)
  get_property(source TARGET ${program} PROPERTY SOURCES)
  file(CONFIGURE OUTPUT ${entry}.cpp CONTENT
       "#define main ${entry}\n#include \"${folder}/${source}\"\n#undef main\n" @ONLY)
  file(CONFIGURE OUTPUT ${entry}_main.cpp CONTENT
       "int ${entry}(int, char**);\nint main(int n, char** words) { return ${entry}(n, words); }\n")
  target_sources(motes_framework PRIVATE "${PROJECT_BINARY_DIR}/${entry}.cpp")
  set_property(TARGET ${program} PROPERTY SOURCES "${PROJECT_BINARY_DIR}/${entry}_main.cpp")
endfunction()

motes_fold(motes_framework motes_checks motes_search motes_text motes_syntax)
motes_fold(motes_autograder motes_slips motes_student motes)
get_directory_property(plugins BUILDSYSTEM_TARGETS)
list(FILTER plugins INCLUDE REGEX "^checks-")
foreach(plugin IN LISTS plugins)
  add_dependencies(${plugin} motes-worker)  # so that the two long units start first
endforeach()
list(FILTER plugins EXCLUDE REGEX "^checks-p[0-9]")  # whose time counts against the student
foreach(target motes_framework motes_autograder ${plugins})
  target_compile_options(${target} PRIVATE "SHELL:-Og -w" ${MOTES_QUICK_FLAGS_LIST})
endforeach()

motes_fold_program(motes-worker)
motes_fold_program(motes-table)

# The autograder's two lowest folders even out the sizes.
get_property(upper TARGET motes_autograder PROPERTY SOURCES)
set(lower ${upper})
list(FILTER lower INCLUDE REGEX "/autograder/(course|compile)/[^/]*$")
list(REMOVE_ITEM upper ${lower})
set_property(TARGET motes_autograder PROPERTY SOURCES ${upper})
target_sources(motes_framework PRIVATE ${lower})
target_link_libraries(motes_framework PRIVATE tomlplusplus::tomlplusplus)

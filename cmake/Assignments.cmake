# Turns each folder under assignments/ into a checks plugin and a scene plugin.

# Appends to the caller's LINES the string literal "OWNER: a, b\n", where a and b are the names that
# DECLARED, some parameters or fields, declares. Whatever it is given, the literal compiles.
function(motes_list_names lines owner declared)
  foreach(depth RANGE 2)
    string(REGEX REPLACE "<[^<>]*>|\\([^()]*\\)|{[^{}]*}" " " declared "${declared}")
  endforeach()
  string(REGEX REPLACE "=[^@,]*" "" declared "${declared}")
  string(REGEX MATCHALL "[A-Za-z_0-9]+[ \r\n]*[@,]" names "${declared},")
  list(TRANSFORM names REPLACE "[^A-Za-z_0-9]" "")
  list(JOIN names ", " names)
  set(${lines} "${${lines}}\n        \"${owner}: ${names}\\n\"" PARENT_SCOPE)
endfunction()

# Appends to the caller's members, entries, stubs and parameters one line for each function that
# HEADER declares without a body, and to its fields one for each struct that has only fields.
# SCOPE is the namespace inside the assignment's own, or "".
function(motes_scan_header header scope)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${header}")
  file(READ "${header}" text)
  string(REGEX REPLACE "//[^\n]*" "" text "${text}")
  string(REPLACE ";" "@" text "${text}")  # a semicolon would split CMake's lists
  string(REGEX MATCHALL "\n[A-Za-z][^@{}()=#]*\\([^@{}]*\\)@" declarations "${text}")
  foreach(declaration IN LISTS declarations)
    string(REGEX REPLACE "[ \r\n]+" " " declaration "${declaration}")
    string(REGEX REPLACE "^ (.*)@$" "\\1" declaration "${declaration}")
    string(REGEX MATCH "^([^(]*[ &*])([A-Za-z_0-9]+)(\\(.*)$" whole "${declaration}")
    if(NOT whole)
      continue()
    endif()
    set(function "${CMAKE_MATCH_2}")
    string(APPEND members "    decltype(&${space}::${scope}${function}) ${function};\n")
    string(APPEND entries "        &${scope}${function},\n")
    string(APPEND stubs "[[gnu::weak]] auto ${scope}${function}${CMAKE_MATCH_3} -> ${CMAKE_MATCH_1}"
                        "{ throw NotStarted{\"${function}\"}; }\n")
    string(REGEX REPLACE "^\\((.*)\\)$" "\\1" declared "${CMAKE_MATCH_3}")
    motes_list_names(parameters ${function} "${declared}")
  endforeach()
  # With the fields' defaults gone, a bracket in a struct is a method's.
  string(REGEX REPLACE "=([^@{}(),]|\\([^@()]*\\))*" "" text "${text}")
  string(REGEX MATCHALL "\nstruct [A-Za-z_0-9]+[ \r\n]*{[^{}()]*({[^{}]*}[^{}()]*)*}@" structs "${text}")
  foreach(struct IN LISTS structs)
    if(NOT struct MATCHES "[ \n](static|using|enum) " AND struct MATCHES "struct ([A-Za-z_0-9]+)[^{]*{(.*)}@")
      motes_list_names(fields ${CMAKE_MATCH_1} "${CMAKE_MATCH_2}")
    endif()
  endforeach()
  foreach(result members entries stubs parameters fields)
    set(${result} "${${result}}" PARENT_SCOPE)
  endforeach()
endfunction()

# Writes tasks.hpp, the table through which checks and scenes call a module, and stubs.cpp,
# which fills that table inside each module.
function(motes_generate_table folder name out)
  set(space "motes::${name}")
  set(includes "#include \"${name}.hpp\"\n")
  motes_scan_header("${folder}/${name}.hpp" "")
  file(GLOB bulk CONFIGURE_DEPENDS "${folder}/bulk.hpp")
  if(bulk)
    string(APPEND includes "#include \"bulk.hpp\"\n")
    motes_scan_header("${bulk}" "bulk::")
  endif()
  configure_file("${PROJECT_SOURCE_DIR}/cmake/tasks.hpp.in" "${out}/tasks.hpp" @ONLY)
  configure_file("${PROJECT_SOURCE_DIR}/cmake/stubs.cpp.in" "${out}/stubs.cpp" @ONLY)
endfunction()

# KIND is checks or scenes. A half-written assignment that lacks one must not stop the others.
function(motes_plugin kind id folder level)
  motes_sources(sources "${folder}/${kind}")
  if(NOT sources)
    return()
  endif()
  add_library(${kind}-${id} MODULE ${sources})
  set_target_properties(${kind}-${id} PROPERTIES PREFIX "" SUFFIX ".so" OUTPUT_NAME ${kind}
    LIBRARY_OUTPUT_DIRECTORY "${MOTES_PARTS}/${id}" CXX_VISIBILITY_PRESET hidden)
  target_link_libraries(${kind}-${id} PRIVATE tasks-${id} ${ARGN})
  motes_optimise(${kind}-${id} ${level})
endfunction()

function(motes_add_assignment folder)
  cmake_path(GET folder FILENAME id)
  string(REGEX REPLACE "^[0-9]+-" "" name "${id}")
  string(REPLACE "-" "_" name "${name}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${folder}/assignment.toml")
  file(STRINGS "${folder}/assignment.toml" gpu REGEX "^ *gpu *= *true")
  if(gpu AND NOT TARGET motes_gl)
    return()
  endif()

  motes_generate_table("${folder}" ${name} "${MOTES_PARTS}/${id}")
  add_library(tasks-${id} INTERFACE)
  target_include_directories(tasks-${id} INTERFACE "${folder}" "${MOTES_PARTS}/${id}")
  target_link_libraries(tasks-${id} INTERFACE motes_framework)
  if(gpu)
    target_link_libraries(tasks-${id} INTERFACE motes_gl)
  endif()

  motes_plugin(checks ${id} "${folder}" -O0 motes_checks)
  motes_plugin(scenes ${id} "${folder}" -O2 $<TARGET_NAME_IF_EXISTS:motes_gl>)  # to load images

  # Never built: it puts the files that Motes compiles at run time into compile_commands.json.
  set(solution "${PROJECT_SOURCE_DIR}/solutions/${id}")
  file(GLOB loose "${folder}/*.cpp" "${solution}/*.cpp" "${solution}/alternates/*/*.cpp")
  if(loose)
    add_library(editor-${id} OBJECT EXCLUDE_FROM_ALL ${loose})
    set_target_properties(editor-${id} PROPERTIES UNITY_BUILD OFF)
    target_link_libraries(editor-${id} PRIVATE tasks-${id})
    target_compile_options(editor-${id} PRIVATE -Wno-unused-parameter -includeframework/prelude.hpp)
  endif()

  if(MOTES_WITH_INSTRUCTOR AND EXISTS "${solution}")
    target_include_directories(tasks-${id} INTERFACE "${MOTES_MOVED_HEADERS}")
    add_test(NAME verify-${id} COMMAND motes verify ${id})
    motes_tests(${id} "${solution}/tests" tasks-${id} motes_autograder
      $<TARGET_NAME_IF_EXISTS:motes_image_file>)
    if(EXISTS "${solution}/bench/CMakeLists.txt")
      add_subdirectory("${solution}/bench")
    endif()
  endif()
endfunction()

function(motes_add_assignments)
  file(GLOB manifests CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/assignments/*/assignment.toml")
  foreach(manifest IN LISTS manifests)
    cmake_path(GET manifest PARENT_PATH folder)
    motes_add_assignment("${folder}")
  endforeach()
endfunction()

# Builds the plugins of what `motes new 99-trial` writes, so that a test can verify a new
# assignment without a second build of everything, and so that the linter sees the template.
# Two more assignments that only tests use are built here too.

function(motes_add_template_trial)
  set(name trial)
  set(number 99)
  set(id ${number}-${name})
  set(title Trial)
  set(patterns "${PROJECT_SOURCE_DIR}/tools/instructor/template/assignment")
  set(folder "${PROJECT_BINARY_DIR}/assignments/${id}")
  foreach(file assignment.toml checks/checks.cpp scenes/orbit.hpp scenes/scenes.cpp)
    configure_file("${patterns}/${file}.in" "${folder}/${file}" @ONLY)
  endforeach()
  configure_file("${patterns}/name.hpp.in" "${folder}/${name}.hpp" @ONLY)
  motes_add_assignment("${folder}")
endfunction()

if(Catch2_FOUND AND EXISTS "${PROJECT_SOURCE_DIR}/solutions" AND NOT TARGET tasks-99-trial)
  motes_add_template_trial()
  # What the first release's `motes new` wrote, which instructors have built on.
  motes_add_assignment("${PROJECT_SOURCE_DIR}/tools/cli/tests/first_template/assignments/98-first")

  set(tests "${PROJECT_SOURCE_DIR}/autograder/checks/tests")
  motes_task_table(tasks-odd "${tests}" odd "${PROJECT_BINARY_DIR}/odd")
  motes_tests(checks "${tests}" motes_checks tasks-odd)
endif()

motes_sources(sources .)
add_executable(motes ${sources})
motes_optimise(motes -O0)
target_link_libraries(motes PRIVATE motes_autograder motes_demo_request motes_grade_command
  motes_release_commands motes_site CLI11::CLI11)
add_dependencies(motes motes-worker)

motes_tests(cli tests motes_autograder)

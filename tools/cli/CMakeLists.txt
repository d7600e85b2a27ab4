motes_sources(sources .)
add_executable(motes ${sources})
motes_optimise(motes -O0)
target_link_libraries(motes PRIVATE motes_student motes_demo_request CLI11::CLI11)
add_dependencies(motes motes-worker)

if(TARGET motes_release)
  motes_sources(sources instructor)
  target_sources(motes PRIVATE ${sources})
  target_link_libraries(motes PRIVATE motes_release motes_site)
  target_compile_definitions(motes PRIVATE MOTES_FOR_INSTRUCTORS)
endif()

motes_tests(cli tests motes_autograder)

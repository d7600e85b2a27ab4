motes_sources(sources .)
add_executable(motes ${sources})
motes_optimise(motes -O0)
target_compile_definitions(motes PRIVATE MOTES_VERSION="${PROJECT_VERSION}"
  $<$<BOOL:${MOTES_WITH_JSON}>:MOTES_WITH_JSON>)
target_link_libraries(motes PRIVATE motes_student)
add_dependencies(motes motes-worker)
configure_file(print_vectors.py "${MOTES_PARTS}" COPYONLY)

if(MOTES_WITH_GRAPHICS)
  motes_sources(sources graphics)
  target_sources(motes PRIVATE ${sources})
  target_link_libraries(motes PRIVATE motes_demo_request motes_sketch)
  target_compile_definitions(motes PRIVATE MOTES_WITH_GRAPHICS)
endif()

if(TARGET motes_release)
  motes_sources(sources instructor)
  target_sources(motes PRIVATE ${sources})
  target_link_libraries(motes PRIVATE motes_release)
  target_compile_definitions(motes PRIVATE MOTES_WITH_INSTRUCTOR)
endif()

motes_tests(cli tests motes_autograder)

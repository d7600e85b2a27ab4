# Releases: making the students' copy, living in one, and the Gradescope autograder.

# What students run. Only reading a zip needs libarchive, and says so when it is missing.
motes_library(motes_copy STATIC copy -O0)
target_link_libraries(motes_copy PUBLIC motes_autograder)
if(TARGET motes_archive)
  target_link_libraries(motes_copy PRIVATE motes_archive)
  target_compile_definitions(motes_copy PRIVATE MOTES_READS_ZIPS)
endif()

add_library(motes_release_commands INTERFACE)
target_link_libraries(motes_release_commands INTERFACE motes_copy)
if(TARGET motes_course)
  motes_library(motes_release STATIC . -O1)
  target_link_libraries(motes_release PUBLIC motes_copy motes_course)
  target_link_libraries(motes_release_commands INTERFACE motes_release)
  target_compile_definitions(motes_release_commands INTERFACE MOTES_MAKES_RELEASES)

  if(MOTES_HAS_VIEWER)
    motes_tests(release tests motes_release $<LINK_ONLY:motes_viewer>)
  endif()
  if(TARGET release-tests)
    add_dependencies(release-tests motes motes-viewer)
  endif()
endif()

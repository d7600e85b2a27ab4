# `check` and `submit` build without libarchive. What needs it says so when it is missing.
if(MOTES_WITH_ARCHIVE)
  find_package(LibArchive QUIET)
endif()
if(LibArchive_FOUND)
  set_target_properties(LibArchive::LibArchive PROPERTIES IMPORTED_GLOBAL ON)
  motes_library(motes_archive STATIC . -O1)
  target_link_libraries(motes_archive PUBLIC motes_autograder PRIVATE LibArchive::LibArchive)
endif()

# Living in a students' copy. Only reading a zip needs libarchive, and says so when it is missing.
motes_library(motes_student STATIC . -O0)
target_link_libraries(motes_student PUBLIC motes_autograder)
if(TARGET motes_archive)
  target_link_libraries(motes_student PRIVATE motes_archive)
  target_compile_definitions(motes_student PRIVATE MOTES_READS_ZIPS)
endif()

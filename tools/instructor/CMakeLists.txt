# Classes, LMS formats, reports, releases and the site.

find_package(yaml-cpp QUIET)
if(NOT TARGET motes_archive OR NOT yaml-cpp_FOUND OR NOT TARGET motes_markdown OR NOT TARGET motes_stb)
  return()
endif()

motes_library(motes_grading STATIC "text;intake;gradebook;pages;grading" -O1)
# The target gained its namespace in yaml-cpp 0.8.
target_link_libraries(motes_grading PUBLIC motes_archive motes_failure motes_image_file
  PRIVATE $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
motes_benchmark(grading grading/bench/grading.cpp motes_grading)
motes_tests(grading grading/tests motes_grading LibArchive::LibArchive)

motes_library(motes_release STATIC release -O1)
target_link_libraries(motes_release PUBLIC motes_student motes_grading motes_markdown)
if(MOTES_HAS_VIEWER)
  motes_tests(release release/tests motes_release $<LINK_ONLY:motes_viewer>)
endif()

motes_library(motes_site STATIC site -O0)
target_link_libraries(motes_site PUBLIC motes_markdown)
motes_tests(docs site/tests motes_site)

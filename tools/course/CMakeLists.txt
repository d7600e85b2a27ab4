# Classes, LMS formats, reports, releases and the site.

# Only instructors need these two, so `check` builds without them and `grade` says what is missing.
find_package(LibArchive QUIET)
find_package(yaml-cpp QUIET)

if(LibArchive_FOUND)
  motes_library(motes_archive STATIC archive -O1)
  target_link_libraries(motes_archive PUBLIC motes_autograder PRIVATE LibArchive::LibArchive)
endif()

add_library(motes_grade_command INTERFACE)
if(LibArchive_FOUND AND yaml-cpp_FOUND)
  motes_library(motes_course STATIC . -O1)
  foreach(folder intake gradebook pages)
    motes_sources(sources ${folder})
    target_sources(motes_course PRIVATE ${sources})
  endforeach()
  # The target gained its namespace in yaml-cpp 0.8.
  target_link_libraries(motes_course PUBLIC motes_archive
    PRIVATE $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
  target_link_libraries(motes_grade_command INTERFACE motes_course)

  motes_benchmark(grading bench/grading.cpp motes_course)
  motes_tests(grading tests motes_course LibArchive::LibArchive)
  if(TARGET grading-tests)
    add_dependencies(grading-tests motes checks-01-projectile)
  endif()
else()
  set(missing "")
  if(NOT LibArchive_FOUND)
    list(APPEND missing libarchive-dev)
  endif()
  if(NOT yaml-cpp_FOUND)
    list(APPEND missing libyaml-cpp-dev)
  endif()
  list(JOIN missing " and " missing)
  target_compile_definitions(motes_grade_command INTERFACE "MOTES_GRADE_LACKS=\"${missing}\"")
endif()

# Makes what a first `check` waits for as quick to build as can be. Half of the compiler's time on
# a unit goes on the standard library, so there are few units, and they share one precompiled header.

# Optimising takes a third longer, which only grading a class, or drawing, repays.
set(unoptimised motes motes-worker motes_autograder motes_syntax)
foreach(target motes_checks ${unoptimised})
  set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
endforeach()
if(MOTES_WITH_INSTRUCTOR OR MOTES_WHOLE OR CMAKE_BUILD_TYPE)
  return()
endif()
set(quick "SHELL:-O0 -w -fPIC")
motes_accepted_flags(MOTES_QUICK_FLAGS -S -ffold-simple-inlines)
list(APPEND quick ${MOTES_QUICK_FLAGS_LIST})
if(NOT MOTES_WITH_OPENGL)
  list(APPEND unoptimised motes_checks)
  target_compile_options(motes_framework PRIVATE ${quick})
endif()

file(CONFIGURE OUTPUT headers.cpp CONTENT "")
add_library(motes_headers OBJECT EXCLUDE_FROM_ALL "${PROJECT_BINARY_DIR}/headers.cpp")
target_link_libraries(motes_headers PRIVATE glm::glm fmt::fmt Threads::Threads)
target_compile_options(motes_headers PRIVATE ${quick})
target_precompile_headers(motes_headers PRIVATE <algorithm> <deque> <filesystem> <functional> <map>
  <mutex> <optional> <random> <set> <fmt/format.h> "${PROJECT_SOURCE_DIR}/framework/vec.hpp")

get_directory_property(plugins BUILDSYSTEM_TARGETS)
list(FILTER plugins INCLUDE REGEX "^checks-")
foreach(target IN LISTS unoptimised plugins)
  target_compile_options(${target} PRIVATE ${quick})
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)  # Clang wants the very same options for each
    target_precompile_headers(${target} REUSE_FROM motes_headers)
  endif()
endforeach()

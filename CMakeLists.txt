cmake_minimum_required(VERSION 3.22)
project(Motes VERSION 1.0.0 LANGUAGES C CXX)

include(cmake/Options.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)
include(cmake/Assignments.cmake)

add_subdirectory(framework)
add_subdirectory(autograder)
add_subdirectory(tools/course)
add_subdirectory(tools/cli)
add_subdirectory(tools/viewer)
motes_add_assignments()

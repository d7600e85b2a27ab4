# Pinned downloads, for a system that has no package of a library. Debian 12 needs none.
# To build offline, set FETCHCONTENT_SOURCE_DIR_<NAME> to a copy of the source.

include(FetchContent)
if(POLICY CMP0135)
  cmake_policy(SET CMP0135 NEW)
endif()

# Unpacks a GitHub repository at a tag or commit and sets NAME_SOURCE_DIR. Its own CMake files are
# not run, so its tests, warnings and install rules stay out of this build.
function(motes_fetch name repository version)
  message(STATUS "Using ${repository} ${version}, as the system has no ${name}")
  FetchContent_Declare(${name} URL "https://github.com/${repository}/archive/${version}.tar.gz"
                       SOURCE_SUBDIR no-such-folder)
  FetchContent_MakeAvailable(${name})
  set(${name}_SOURCE_DIR "${${name}_SOURCE_DIR}" PARENT_SCOPE)
endfunction()

# Finds a header-only library, or fetches it and makes TARGET from its folder INCLUDE.
macro(motes_header_library package target repository version include)
  find_package(${package} QUIET)
  if(NOT TARGET ${target})
    motes_fetch(${package} ${repository} ${version})
    add_library(${target} INTERFACE IMPORTED GLOBAL)
    target_include_directories(${target} INTERFACE "${${package}_SOURCE_DIR}/${include}")
  endif()
endmacro()

# Pinned downloads, for a system that has no package of a library. Debian 12 needs none.
# To build offline, set FETCHCONTENT_SOURCE_DIR_<NAME> to a copy of the source.

include(FetchContent)
if(POLICY CMP0135)
  cmake_policy(SET CMP0135 NEW)
endif()

set(MOTES_DOWNLOADS "https://github.com" CACHE STRING "GitHub, or a mirror of its archives")

# The repository, the tag or commit, and the SHA-256 of its archive.
set(MOTES_PIN_glad Dav1dde/glad v2.0.8 44f06f9195427c7017f5028d0894f57eb216b0a8f7c4eda7ce883732aeb2d0fc)
set(MOTES_PIN_glm g-truc/glm 1.0.1 9f3174561fd26904b23f0db5e560971cbf9b3cbda0b280f04d5c379d03bf234c)
set(MOTES_PIN_imgui ocornut/imgui v1.91.2 a3c4fd857a0a48f6edad3e25de68fa1e96d2437f1665039714d1de9ad579b8d0)
set(MOTES_PIN_jinja pallets/jinja 3.1.2 ecae76cd1a064d40eb46c5375f07953d747f4d65b68cd3fa5f02c91714b799fc)
set(MOTES_PIN_markupsafe pallets/markupsafe 2.1.1
    0f83b6d1bf6fa65546221d42715034e7e654845583a84906c5936590f9a7ad8f)
set(MOTES_PIN_nlohmann_json nlohmann/json v3.11.3
    0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406)
set(MOTES_PIN_stb nothings/stb f75e8d1cad7d90d72ef7a4661f1b994ef78b4e31
    bc6ccf08bec08fea8ef423c7117dca06d2f62d2b27c5485f6865584b533fa7fa)
set(MOTES_PIN_tomlplusplus marzer/tomlplusplus v3.4.0
    8517f65938a4faae9ccf8ebb36631a38c1cadfb5efa85d9a72e15b9e97d25155)

# Unpacks a pinned archive and sets NAME_SOURCE_DIR. Its own CMake files are not run, so its tests,
# warnings and install rules stay out of this build.
function(motes_fetch name)
  list(POP_FRONT MOTES_PIN_${name} repository version hash)
  message(STATUS "Using ${repository} ${version}, as the system has no ${name}")
  FetchContent_Declare(${name} URL "${MOTES_DOWNLOADS}/${repository}/archive/${version}.tar.gz"
                       URL_HASH SHA256=${hash} SOURCE_SUBDIR no-such-folder)
  FetchContent_MakeAvailable(${name})
  set(${name}_SOURCE_DIR "${${name}_SOURCE_DIR}" PARENT_SCOPE)
endfunction()

# Finds a header-only library, or fetches it and makes TARGET from its folder INCLUDE.
macro(motes_header_library package target include)
  find_package(${package} QUIET)
  if(NOT TARGET ${target})
    motes_fetch(${package})
    add_library(${target} INTERFACE IMPORTED GLOBAL)
    target_include_directories(${target} INTERFACE "${${package}_SOURCE_DIR}/${include}")
  endif()
endmacro()

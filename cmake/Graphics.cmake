# Finds what drawing needs. A target whose packages are missing is left out, because checking a
# CPU assignment must work without them.
#
#   MOTES_HAS_GL      glad and stb: enough to grade the GPU assignments
#   MOTES_HAS_VIEWER  also SDL2, Dear ImGui and zlib

find_program(MOTES_GLAD glad)
find_package(ZLIB QUIET)
if(PkgConfig_FOUND)
  pkg_check_modules(STB QUIET IMPORTED_TARGET GLOBAL stb)
  pkg_check_modules(IMGUI QUIET IMPORTED_TARGET GLOBAL imgui)
  pkg_check_modules(SDL2 QUIET IMPORTED_TARGET GLOBAL sdl2)
endif()

set(MOTES_HAS_GL OFF)
set(MOTES_HAS_VIEWER OFF)
if(MOTES_GLAD AND STB_FOUND)
  set(MOTES_HAS_GL ON)
  if(IMGUI_FOUND AND SDL2_FOUND AND ZLIB_FOUND)
    set(MOTES_HAS_VIEWER ON)
  endif()
endif()

# Generates the OpenGL loader into TARGET. It is one self-contained header, kept among the parts,
# where the autograder finds it when it compiles a student's OpenGL calls.
function(motes_add_glad target)
  set(header "${MOTES_PARTS}/include/glad/gl.h")
  set(source "${CMAKE_CURRENT_BINARY_DIR}/glad.c")
  add_custom_command(
    OUTPUT "${header}"
    COMMAND "${MOTES_GLAD}" --quiet --reproducible --api gl:core=3.3 --extensions GL_KHR_debug
            --out-path "${MOTES_PARTS}" c --header-only
    COMMENT "Generating the OpenGL loader"
    VERBATIM)
  add_custom_target(generated-headers DEPENDS "${header}")  # for the linter
  file(CONFIGURE OUTPUT "${source}" CONTENT "#define GLAD_GL_IMPLEMENTATION\n#include <glad/gl.h>\n")
  target_sources(${target} PRIVATE "${header}" "${source}")
  target_include_directories(${target} SYSTEM PUBLIC "${MOTES_PARTS}/include")
  set_source_files_properties("${source}" PROPERTIES COMPILE_OPTIONS -O0 SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

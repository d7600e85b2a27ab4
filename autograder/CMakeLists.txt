include("${PROJECT_SOURCE_DIR}/cmake/StudentToolchain.cmake")

# Shared, because the checks plugins, the judge and the worker must see one copy of it.
motes_library(motes_checks SHARED checks -O1)
target_link_libraries(motes_checks PUBLIC motes_framework)

motes_library(motes_platform STATIC platform -O1)
target_link_libraries(motes_platform PUBLIC motes_framework)
# Only `grade` needs it, and says so when it is missing.
if(PkgConfig_FOUND)
  pkg_check_modules(SECCOMP QUIET IMPORTED_TARGET libseccomp)
endif()
if(SECCOMP_FOUND)
  target_link_libraries(motes_platform PRIVATE PkgConfig::SECCOMP)
  target_compile_definitions(motes_platform PRIVATE MOTES_HAS_SECCOMP)
endif()

add_subdirectory(text)
add_subdirectory(syntax)
motes_library(motes_autograder STATIC "course;compile;run;mark;diagnose;." -O1)
target_link_libraries(motes_autograder
  PUBLIC motes_checks motes_platform motes_syntax nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus)

add_executable(motes-worker worker/main.cpp)
motes_optimise(motes-worker -O1)
target_link_libraries(motes-worker PRIVATE motes_checks motes_platform)

motes_tests(autograder tests motes_autograder)

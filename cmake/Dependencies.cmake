# What every build needs. Graphics, instructors' libraries and Catch2 are optional: the folders
# that use them look for them, and leave their targets out when they are missing.

find_package(Threads REQUIRED)
find_package(PkgConfig QUIET)
find_package(glm REQUIRED)
find_package(fmt REQUIRED)
find_package(CLI11 REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(OpenMP QUIET COMPONENTS CXX)
find_package(Catch2 QUIET)

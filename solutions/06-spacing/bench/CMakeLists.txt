# nanoflann is needed here alone, and is one header.
find_path(MOTES_NANOFLANN_INCLUDE nanoflann.hpp)
if(NOT MOTES_NANOFLANN_INCLUDE)
  return()
endif()

motes_benchmark(neighbours neighbours.cpp tasks-06-spacing)
target_sources(bench-neighbours PRIVATE tree.cpp)
target_include_directories(bench-neighbours SYSTEM PRIVATE "${MOTES_NANOFLANN_INCLUDE}")
set_target_properties(bench-neighbours PROPERTIES UNITY_BUILD OFF)

# The tree gets the optimisation and the instruction set that the demos' loops do.
set_source_files_properties(tree.cpp PROPERTIES COMPILE_OPTIONS "${MOTES_FAST_FLAGS_LIST}")

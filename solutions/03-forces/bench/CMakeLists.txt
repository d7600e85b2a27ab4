# Boost is needed here alone, and only its headers.
find_path(MOTES_ODEINT_INCLUDE boost/numeric/odeint.hpp)
if(NOT MOTES_ODEINT_INCLUDE)
  return()
endif()

motes_benchmark(euler euler.cpp tasks-03-forces)
target_sources(bench-euler PRIVATE baselines.cpp growth.cpp)
target_include_directories(bench-euler SYSTEM PRIVATE "${MOTES_ODEINT_INCLUDE}")
set_target_properties(bench-euler PROPERTIES UNITY_BUILD OFF)
add_dependencies(bench-euler scenes-03-forces)
if(OpenMP_CXX_FOUND)
  target_link_libraries(bench-euler PRIVATE OpenMP::OpenMP_CXX)
endif()

# The baselines get the optimisation and the instruction set that the demos' loops do.
set_source_files_properties(baselines.cpp PROPERTIES COMPILE_OPTIONS "${MOTES_FAST_FLAGS_LIST}")

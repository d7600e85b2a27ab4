# It names assignments, which nothing under tools/ may.
if(NOT TARGET scenes-05-curl-noise)
  return()
endif()
motes_benchmark(frames frames.cpp motes_viewer tasks-05-curl-noise)
target_include_directories(bench-frames SYSTEM PRIVATE
  $<TARGET_PROPERTY:motes_stb,INTERFACE_INCLUDE_DIRECTORIES>)
target_sources(bench-frames PRIVATE bare_loops.cpp noise.cpp)
set_target_properties(bench-frames PROPERTIES UNITY_BUILD OFF)
if(OpenMP_CXX_FOUND)
  target_link_libraries(bench-frames PRIVATE OpenMP::OpenMP_CXX)
endif()

# The baselines get the optimisation and the instruction set that the demos' loops do.
set_source_files_properties(bare_loops.cpp noise.cpp PROPERTIES COMPILE_OPTIONS "${MOTES_FAST_FLAGS_LIST}")

add_library(motes_measure STATIC EXCLUDE_FROM_ALL measure.cpp)
target_link_libraries(motes_measure PUBLIC motes_autograder)

motes_benchmark(verdict verdict.cpp)
motes_benchmark(first-check first_check.cpp)
motes_benchmark(slips slips.cpp)

# For the viewer and the feedback pages.
motes_library(motes_failure STATIC . -O0)
target_link_libraries(motes_failure PUBLIC motes_checks)
motes_tests(failure tests motes_failure)

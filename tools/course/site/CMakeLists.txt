motes_library(motes_site STATIC . -O0)
target_link_libraries(motes_site PUBLIC motes_autograder)

motes_tests(docs tests motes_site)

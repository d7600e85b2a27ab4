motes_library(motes_syntax STATIC . -O0)
target_link_libraries(motes_syntax PUBLIC motes_text)
motes_tests(syntax tests motes_syntax motes_autograder)

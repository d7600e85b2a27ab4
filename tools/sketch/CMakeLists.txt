# Finding and compiling sketches. It is apart from tools/student, which a first `check` waits for.
motes_library(motes_sketch STATIC . -O0)
target_link_libraries(motes_sketch PUBLIC motes_autograder)

motes_library(motes_syntax STATIC . -O0)
target_link_libraries(motes_syntax PUBLIC motes_text)
motes_tests(syntax tests motes_syntax motes_autograder)
if(TARGET syntax-tests)  # .ci/fuzz links it; this keeps it compiling
  motes_library(syntax-fuzz OBJECT tests/fuzz -O0)
  target_link_libraries(syntax-fuzz PRIVATE motes_framework)
endif()

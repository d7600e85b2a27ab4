# For the viewer and the instructor's commands. `check` builds without md4c.
if(MOTES_MD4C_LIBRARY)
  motes_library(motes_markdown STATIC . -O0)
  target_link_libraries(motes_markdown PUBLIC motes_autograder PRIVATE "${MOTES_MD4C_LIBRARY}")
  target_include_directories(motes_markdown SYSTEM PRIVATE "${MOTES_MD4C_INCLUDE}")
  motes_tests(markdown tests motes_markdown)
endif()

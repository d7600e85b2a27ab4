# Shared, because plugins and student modules must see one copy of it.
motes_library(motes_framework SHARED . -O2)
target_link_libraries(motes_framework PUBLIC glm::glm fmt::fmt Threads::Threads ${CMAKE_DL_LIBS})
if(OpenMP_CXX_FOUND)
  target_link_libraries(motes_framework PRIVATE OpenMP::OpenMP_CXX)
endif()

motes_tests(framework tests motes_framework)

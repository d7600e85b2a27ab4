# Classes, LMS formats, reports, releases and the site.

find_package(yaml-cpp QUIET)
if(NOT TARGET motes_archive OR NOT yaml-cpp_FOUND OR NOT TARGET motes_markdown OR NOT TARGET motes_stb)
  return()
endif()

motes_library(motes_grading STATIC "text;intake;gradebook;pages;grading;term" -O1)
# Each report is one file, so its scripts are compiled in.
foreach(script table marking)
  file(READ pages/${script}.js ${script}_script)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS pages/${script}.js)
endforeach()
configure_file(pages/scripts.hpp.in include/page_scripts.hpp @ONLY)
target_include_directories(motes_grading PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/include")
# The target gained its namespace in yaml-cpp 0.8.
target_link_libraries(motes_grading PUBLIC motes_archive motes_failure motes_image_file motes_markdown
  motes_sketch
  PRIVATE $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
motes_benchmark(grading grading/bench/grading.cpp motes_grading)
motes_benchmark(term term/bench/term.cpp motes_grading)
motes_tests(grading grading/tests motes_grading LibArchive::LibArchive nlohmann_json::nlohmann_json)

if(MOTES_WITH_GRAPHICS AND MOTES_HAS_VIEWER)
  add_executable(motes-film film/main.cpp)
  target_link_libraries(motes-film PRIVATE motes_viewer)
endif()

motes_library(motes_site STATIC site -O0)
target_link_libraries(motes_site PUBLIC motes_grading motes_demo_request)
# Emscripten compiles against the same headers as we do.
foreach(library fmt::fmt glm::glm nlohmann_json::nlohmann_json)
  list(APPEND header_folders "$<JOIN:$<TARGET_PROPERTY:${library},INTERFACE_INCLUDE_DIRECTORIES>,|>")
endforeach()
list(JOIN header_folders "|" header_folders)
target_compile_definitions(motes_site PRIVATE
  "MOTES_LIBRARY_HEADERS=\"${PROJECT_BINARY_DIR}/include|${header_folders}\"")
motes_tests(docs site/tests motes_site)
motes_benchmark(live site/bench/live.cpp motes_site)
if(MOTES_WITH_TEST AND MOTES_HAS_VIEWER)
  # Only pages run the player, but this way the compiler and the linter see it too.
  motes_library(motes_player OBJECT site/player -O0)
  target_link_libraries(motes_player PRIVATE motes_draw nlohmann_json::nlohmann_json)
endif()

motes_library(motes_release STATIC release -O1)
target_link_libraries(motes_release PUBLIC motes_student motes_site)
if(MOTES_HAS_VIEWER)
  motes_tests(release release/tests motes_release nlohmann_json::nlohmann_json
    $<LINK_ONLY:motes_viewer>)
endif()

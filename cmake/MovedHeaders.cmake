# Instructors' own tests and benchmarks may include the autograder's headers by their first names.
# Each of those names becomes a header in the build folder that leads to today's.

set(MOTES_MOVED_HEADERS "${PROJECT_BINARY_DIR}/moved")

function(motes_moved_header name text)
  foreach(header IN LISTS ARGN)
    string(PREPEND text "#include \"${header}.hpp\"\n")
  endforeach()
  file(CONFIGURE OUTPUT "${MOTES_MOVED_HEADERS}/autograder/${name}.hpp" CONTENT "#pragma once\n${text}\n")
endfunction()

foreach(header checks/compare checks/images compile/builder compile/sandbox course/assignment
        course/course course/solutions course/sources course/starters mark/result
        run/prober syntax/outline)
  cmake_path(GET header FILENAME name)
  motes_moved_header(${name} "" autograder/${header})
endforeach()
motes_moved_header(text "" autograder/text/digest autograder/text/encoding autograder/text/strings)
motes_moved_header(png [[namespace motes {
inline std::string png_bytes(const Image& image) { return encode_png(opaque(image)); }
inline std::string png_data_url(const Image& image) { return "data:image/png;base64," + to_base64(png_bytes(image)); }
}]] autograder/text/base64 framework/gl/image_file)
motes_moved_header(answer_key "namespace motes { using Sheet = CaseTable; }
#define public_sheet public_table
#define drawn_sheet drawn_table" autograder/mark/answer_key)

find_path(MOTES_UTF8PROC_INCLUDE utf8proc.h REQUIRED)
find_library(MOTES_UTF8PROC_LIBRARY utf8proc REQUIRED)

motes_library(motes_text STATIC . -O1)
target_include_directories(motes_text SYSTEM PUBLIC "${MOTES_UTF8PROC_INCLUDE}")
target_link_libraries(motes_text PUBLIC motes_framework "${MOTES_UTF8PROC_LIBRARY}" PRIVATE Iconv::Iconv)

// What reading and writing with libarchive share.
#pragma once

#include <archive.h>
#include <archive_entry.h>

#include <memory>
#include <string>

#include "tools/archive/utf8_locale.hpp"

namespace motes {

using ArchiveHandle = std::unique_ptr<archive, int (*)(archive*)>;

inline std::string archive_trouble(const ArchiveHandle& handle) {
    const char* text = archive_error_string(handle.get());
    return text != nullptr ? text : "it is damaged";
}

}  // namespace motes

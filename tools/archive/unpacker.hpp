// libarchive's reader, in a process of its own.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "autograder/platform/forked_helper.hpp"
#include "tools/archive/entries.hpp"

namespace motes {

/// Its functions throw InputError with the cause alone.
class Unpacker {
public:
    struct Header {
        std::string name;
        FileEntry::Kind kind = FileEntry::Kind::file;
        std::uint64_t size = 0;
    };

    Unpacker(const std::filesystem::path& file, ForkedHelper::Limits limits);

    /// Nothing after the last entry.
    std::optional<Header> next_header() const;
    /// More of the last header's file, or nothing at its end.
    std::optional<std::string> next_piece() const;

private:
    std::optional<std::string> ask(char question) const;

    ForkedHelper::Limits limits_;
    ForkedHelper helper_;
};

}  // namespace motes

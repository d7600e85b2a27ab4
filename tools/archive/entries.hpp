// One way to read a folder or an archive. Nothing is extracted, and no link is followed.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "autograder/platform/forked_helper.hpp"

namespace motes {

struct FileEntry {
    /// `other` is a device, a pipe, or something that could not be looked into.
    enum class Kind { file, folder, link, other };
    using Sink = std::function<void(std::string_view)>;

    std::vector<std::string> path;  ///< Never empty. It is as the archive has it: ".." may occur.
    Kind kind = Kind::file;
    std::uint64_t size = 0;  ///< What the archive claims, which may be false.
    /// Gives a file's bytes to the sink in pieces, once, during the visit. Throws InputError.
    std::function<void(const Sink&)> read;
};

/// Returns false if it has no use for what a folder holds. An archive offers that all the same.
using EntryVisitor = std::function<bool(const FileEntry&)>;

/// Visits in the order of the names. Throws InputError if `folder` itself cannot be listed.
void walk_folder(const std::filesystem::path& folder, const EntryVisitor& visit);

/// Reads zip, 7z, rar and tar, plain or compressed, in a process that has `limits`. Throws
/// InputError with the cause alone.
void walk_archive(const std::filesystem::path& file, const EntryVisitor& visit,
                  ForkedHelper::Limits limits = {});

}  // namespace motes

#include <algorithm>
#include <array>
#include <fstream>

#include "framework/errors.hpp"
#include "tools/archive/entries.hpp"

namespace motes {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> sorted_children(const fs::path& folder, std::error_code& error) {
    std::vector<fs::path> children;
    for (fs::directory_iterator next(folder, error), end; !error && next != end;
         next.increment(error)) {
        children.push_back(next->path());
    }
    std::sort(children.begin(), children.end());
    return children;
}

FileEntry::Kind kind_on_disk(const fs::path& path) {
    std::error_code ignored;
    const fs::file_status status = fs::symlink_status(path, ignored);
    if (fs::is_symlink(status)) return FileEntry::Kind::link;
    if (fs::is_directory(status)) return FileEntry::Kind::folder;
    return fs::is_regular_file(status) ? FileEntry::Kind::file : FileEntry::Kind::other;
}

void read_from_disk(const fs::path& path, const FileEntry::Sink& sink) {
    std::ifstream file(path, std::ios::binary);
    std::array<char, 1U << 16U> block;
    while (file.read(block.data(), block.size()) || file.gcount() > 0) {
        sink({block.data(), static_cast<std::size_t>(file.gcount())});
    }
    if (!file.eof()) throw InputError("it could not be opened or read");
}

std::error_code walk_below(const fs::path& folder, const std::vector<std::string>& above,
                           const EntryVisitor& visit) {
    std::error_code error;
    for (const fs::path& child : sorted_children(folder, error)) {
        FileEntry entry{.path = above,
                        .kind = kind_on_disk(child),
                        .read = [&](const FileEntry::Sink& sink) { read_from_disk(child, sink); }};
        entry.path.push_back(child.filename().string());
        const bool enter = visit(entry) && entry.kind == FileEntry::Kind::folder;
        if (enter && walk_below(child, entry.path, visit)) {
            entry.kind = FileEntry::Kind::other;
            visit(entry);
        }
    }
    return error;
}

}  // namespace

void walk_folder(const fs::path& folder, const EntryVisitor& visit) {
    if (const std::error_code error = walk_below(folder, {}, visit)) {
        throw InputError(error.message());
    }
}

}  // namespace motes

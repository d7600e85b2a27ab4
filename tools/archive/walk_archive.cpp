#include <algorithm>

#include "autograder/platform/files.hpp"
#include "tools/archive/entries.hpp"
#include "tools/archive/unpacker.hpp"

namespace motes {
namespace {

// Some Windows programs write backslashes.
std::vector<std::string> archive_path(std::string_view rest) {
    // Beside slashes, one is likelier the second half of a character of Shift-JIS or GBK.
    const auto has = [&](const auto& fits) { return std::any_of(rest.begin(), rest.end(), fits); };
    const bool is_legacy = has([](char byte) { return byte == '/'; }) &&
                           has([](unsigned char byte) { return byte >= 0x80; });
    std::vector<std::string> parts;
    while (!rest.empty()) {
        const std::string_view part = rest.substr(0, rest.find_first_of(is_legacy ? "/" : "/\\"));
        if (!part.empty() && part != ".") parts.emplace_back(part);
        rest.remove_prefix(std::min(rest.size(), part.size() + 1));
    }
    return parts;
}

// libarchive does not recognise these.
bool is_empty_archive(const std::filesystem::path& file) {
    std::error_code unreadable;
    const auto size = file_size(file, unreadable);
    return size == 0 || (size == 22 && read_file(file).starts_with("PK\5\6"));
}

}  // namespace

void walk_archive(const std::filesystem::path& file, const EntryVisitor& visit,
                  ForkedHelper::Limits limits) {
    if (is_empty_archive(file)) return;
    const Unpacker unpacker(file, limits);
    const auto read = [&](const FileEntry::Sink& sink) {
        while (const auto piece = unpacker.next_piece()) sink(*piece);
    };
    while (const auto header = unpacker.next_header()) {
        const FileEntry entry{archive_path(header->name), header->kind, header->size, read};
        if (!entry.path.empty()) visit(entry);
    }
}

}  // namespace motes

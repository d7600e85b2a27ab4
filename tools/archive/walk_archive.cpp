#include <algorithm>

#include "tools/archive/entries.hpp"
#include "tools/archive/unpacker.hpp"

namespace motes {
namespace {

// Some Windows programs write backslashes.
std::vector<std::string> archive_path(std::string_view rest) {
    std::vector<std::string> parts;
    while (!rest.empty()) {
        const std::string_view part = rest.substr(0, rest.find_first_of("/\\"));
        if (!part.empty() && part != ".") parts.emplace_back(part);
        rest.remove_prefix(std::min(rest.size(), part.size() + 1));
    }
    return parts;
}

}  // namespace

void walk_archive(const std::filesystem::path& file, const EntryVisitor& visit,
                  ForkedHelper::Limits limits) {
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

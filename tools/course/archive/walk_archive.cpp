#include <algorithm>
#include <array>

#include "framework/errors.hpp"
#include "tools/course/archive/entries.hpp"
#include "tools/course/archive/handle.hpp"

namespace motes {
namespace {

constexpr std::size_t archive_block = 1U << 16U;

ArchiveHandle open_archive(const std::filesystem::path& file) {
    ArchiveHandle reader(archive_read_new(), archive_read_free);
    // One by one: "all" would add filters that run other programs, and a format (mtree) whose
    // entries point at files on this machine. A zip is read by its index, which alone shows that
    // an entry is a link, or that a download was cut short.
    for (const auto support :
         {archive_read_support_format_zip_seekable, archive_read_support_format_tar,
          archive_read_support_format_7zip, archive_read_support_format_rar,
          archive_read_support_format_rar5, archive_read_support_filter_gzip,
          archive_read_support_filter_bzip2, archive_read_support_filter_xz}) {
        support(reader.get());
    }
    if (archive_read_open_filename(reader.get(), file.c_str(), archive_block) != ARCHIVE_OK) {
        throw InputError("it is not an archive, or is damaged or cut short (" +
                         archive_trouble(reader) + ")");
    }
    return reader;
}

// Some Windows programs write backslashes.
std::vector<std::string> archive_path(archive_entry* header) {
    const char* text = archive_entry_pathname(header);
    std::string_view rest = text != nullptr ? text : "(unreadable name)";
    std::vector<std::string> parts;
    while (!rest.empty()) {
        const std::string_view part = rest.substr(0, rest.find_first_of("/\\"));
        if (!part.empty() && part != ".") parts.emplace_back(part);
        rest.remove_prefix(std::min(rest.size(), part.size() + 1));
    }
    return parts;
}

FileEntry::Kind archive_kind(archive_entry* header) {
    const auto type = archive_entry_filetype(header);
    if (type == AE_IFLNK || archive_entry_hardlink(header) != nullptr) return FileEntry::Kind::link;
    if (type == AE_IFDIR) return FileEntry::Kind::folder;
    return type == AE_IFREG ? FileEntry::Kind::file : FileEntry::Kind::other;
}

void read_archive_data(const ArchiveHandle& reader, const FileEntry::Sink& sink) {
    std::array<char, archive_block> block;
    while (const auto count = archive_read_data(reader.get(), block.data(), block.size())) {
        if (count < 0) throw InputError(archive_trouble(reader));
        sink({block.data(), static_cast<std::size_t>(count)});
    }
}

}  // namespace

void walk_archive(const std::filesystem::path& file, const EntryVisitor& visit) {
    const Utf8Locale names;
    const ArchiveHandle reader = open_archive(file);
    for (archive_entry* header = nullptr;;) {
        const int outcome = archive_read_next_header(reader.get(), &header);
        if (outcome == ARCHIVE_EOF) return;
        if (outcome != ARCHIVE_OK && outcome != ARCHIVE_WARN) {
            throw InputError(archive_trouble(reader));
        }
        const FileEntry entry{
            .path = archive_path(header),
            .kind = archive_kind(header),
            .size = static_cast<std::uint64_t>(std::max<la_int64_t>(0, archive_entry_size(header))),
            .read = [&](const FileEntry::Sink& sink) { read_archive_data(reader, sink); }};
        if (!entry.path.empty()) visit(entry);
    }
}

}  // namespace motes

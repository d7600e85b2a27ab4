#include "tools/archive/unpacker.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>

#include "autograder/checks/wire.hpp"
#include "framework/errors.hpp"
#include "tools/archive/handle.hpp"

namespace motes {
namespace {

constexpr std::size_t archive_block = 1U << 16U;

constexpr char header_question = 'h';
constexpr char piece_question = 'p';

// A reply's first character.
constexpr char more_mark = '+';
constexpr char end_mark = '.';
constexpr char trouble_mark = '!';

FileEntry::Kind archive_kind(archive_entry* header) {
    const auto type = archive_entry_filetype(header);
    if (type == AE_IFLNK || archive_entry_hardlink(header) != nullptr) return FileEntry::Kind::link;
    if (type == AE_IFDIR) return FileEntry::Kind::folder;
    return type == AE_IFREG ? FileEntry::Kind::file : FileEntry::Kind::other;
}

/// The helper's side.
class ArchiveReader {
public:
    ArchiveReader(std::filesystem::path file, int memory_mb)
        : file_(std::move(file)), memory_mb_(memory_mb) {}

    std::string answer(char question) {
        if (!names_) names_.emplace();
        errno = 0;
        if (!reader_ && !open()) {
            return trouble("it is not an archive, or is damaged or cut short (" +
                           archive_trouble(reader_) + ")");
        }
        return question == header_question ? header() : piece();
    }

private:
    bool open() {
        reader_.reset(archive_read_new());
        // One by one: "all" would add filters that run other programs, and a format (mtree) whose
        // entries point at files on this machine. A zip is read by its index, which alone shows
        // that an entry is a link, or that a download was cut short.
        for (const auto support :
             {archive_read_support_format_zip_seekable, archive_read_support_format_tar,
              archive_read_support_format_7zip, archive_read_support_format_rar,
              archive_read_support_format_rar5, archive_read_support_filter_gzip,
              archive_read_support_filter_bzip2, archive_read_support_filter_xz}) {
            support(reader_.get());
        }
        return archive_read_open_filename(reader_.get(), file_.c_str(), archive_block) ==
               ARCHIVE_OK;
    }

    std::string header() {
        archive_entry* entry = nullptr;
        const int outcome = archive_read_next_header(reader_.get(), &entry);
        if (outcome == ARCHIVE_EOF) return {end_mark};
        if (outcome != ARCHIVE_OK && outcome != ARCHIVE_WARN)
            return trouble(archive_trouble(reader_));
        has_password_ = archive_entry_is_encrypted(entry) != 0;
        const char* name = archive_entry_pathname(entry);
        return more_mark + WireWriter()
                               .text(name != nullptr ? name : "(unreadable name)")
                               .count(static_cast<std::uint64_t>(archive_kind(entry)))
                               .count(std::max<la_int64_t>(0, archive_entry_size(entry)))
                               .bytes();
    }

    std::string piece() {
        if (has_password_) return trouble("it is locked with a password");
        std::string reply(1 + archive_block, more_mark);
        const auto count = archive_read_data(reader_.get(), &reply[1], archive_block);
        if (count < 0) return trouble(archive_trouble(reader_));
        return count == 0 ? std::string{end_mark} : reply.substr(0, 1 + count);
    }

    // Each decompressor has words of its own for a failed allocation, and some say "damaged".
    std::string trouble(const std::string& cause) const {
        if (errno != ENOMEM || memory_mb_ == 0) return trouble_mark + cause;
        return fmt::format("{}unpacking it takes more than {} MB of memory", trouble_mark,
                           memory_mb_);
    }

    std::filesystem::path file_;
    int memory_mb_;
    bool has_password_ = false;
    std::optional<Utf8Locale> names_;  // made in the helper, whose locale alone it changes
    ArchiveHandle reader_{nullptr, archive_read_free};
};

}  // namespace

Unpacker::Unpacker(const std::filesystem::path& file, ForkedHelper::Limits limits)
    : limits_(limits),
      helper_(limits, [reader = std::make_shared<ArchiveReader>(file, limits.memory_mb)](
                          char question) { return reader->answer(question); }) {}

std::optional<std::string> Unpacker::ask(char question) const {
    const std::optional<std::string> reply = helper_.ask(question);
    if (!reply) {
        throw InputError(
            limits_.cpu_seconds == 0
                ? "unpacking it crashed"
                : fmt::format("unpacking it crashed, or took more than {} s", limits_.cpu_seconds));
    }
    if (reply->starts_with(trouble_mark)) throw InputError(reply->substr(1));
    return reply->starts_with(more_mark) ? std::optional(reply->substr(1)) : std::nullopt;
}

std::optional<Unpacker::Header> Unpacker::next_header() const {
    const std::optional<std::string> reply = ask(header_question);
    if (!reply) return std::nullopt;
    WireReader in(*reply);
    return Header{in.text(), static_cast<FileEntry::Kind>(in.count()), in.count()};
}

std::optional<std::string> Unpacker::next_piece() const {
    return ask(piece_question);
}

}  // namespace motes

// Finding the assignment's files among everything that one student sent.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "autograder/platform/files.hpp"
#include "tools/archive/entries.hpp"
#include "tools/instructor/intake/submission.hpp"

namespace motes::grading {

/// For each submission.
struct ArchiveLimits {
    std::uint64_t archive_bytes = 256U << 20U;
    std::uint64_t unpacked_bytes = 1024U << 20U;
    std::size_t entries = 50'000;
    std::size_t folder_depth = 64;
    int depth = 3;  ///< Archives within archives; the download itself does not count.
    /// For each archive. The memory holds the 256 MB window of 7-Zip's strongest setting.
    ForkedHelper::Limits unpacking{.cpu_seconds = 120, .memory_mb = 280};
};

/// What to look for.
struct Wanted {
    Assignment assignment;
    Sources starters;              ///< An untouched starter gives way to an edited file.
    std::set<std::string> chosen;  ///< Paths that the instructor has picked out.
    ArchiveLimits limits;
};

/// Holds what was read on disk, under names of our own, so that memory does not grow with it.
class Spool {
public:
    std::filesystem::path new_path() { return folder_ / std::to_string(++count_); }
    /// Throws InputError if the entry cannot be read, and SetupError if the copy cannot be written.
    std::filesystem::path copy(const FileEntry& entry, const FileEntry::Sink& watch = {});

private:
    ScratchFolder folder_;
    std::size_t count_ = 0;
};

class Collector {
public:
    Collector(const Wanted& wanted, Spool& spool) : wanted_(wanted), spool_(spool) {}

    /// `entry.path` is relative to the submission, and `shown` is how notes spell it. Returns
    /// whether a folder is worth entering.
    bool offer(const FileEntry& entry, const std::string& shown);

    /// Sets the submission's files, or its problem, and adds to its notes.
    void finish(Submission& submission) const;

private:
    struct Candidate {
        std::string shown;
        std::filesystem::path copy;
        std::uint64_t digest = 0;
        bool is_starter = false;
        bool is_chosen = false;
    };

    bool consider(const FileEntry& entry, const std::string& shown, int depth);
    void count(const FileEntry& entry, int depth);
    void count_read(std::size_t bytes);
    void open_archive(const FileEntry& entry, const std::string& shown, int depth);
    void keep(const FileEntry& entry, const std::string& shown, const std::string& file);
    std::vector<Candidate> best(const std::string& file) const;

    const Wanted& wanted_;
    Spool& spool_;
    std::map<std::string, std::vector<Candidate>> candidates_;  // by the assignment's file
    std::map<std::string, std::string> lookalikes_;             // likewise
    std::vector<std::string> refusals_;
    std::vector<std::string> not_followed_;
    std::vector<std::string> other_files_;
    std::size_t entries_ = 0;
    std::uint64_t bytes_claimed_ = 0;
    std::uint64_t bytes_read_ = 0;
    bool past_limits_ = false;
};

}  // namespace motes::grading

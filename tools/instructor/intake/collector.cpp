#include "tools/instructor/intake/collector.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

#include "autograder/text/digest.hpp"
#include "autograder/text/encoding.hpp"
#include "autograder/text/strings.hpp"
#include "framework/errors.hpp"
#include "tools/instructor/intake/file_names.hpp"
#include "tools/instructor/text/names.hpp"

namespace motes::grading {
namespace {

constexpr std::size_t most_listed = 6;

/// Ends the search of the whole submission, where an InputError ends that of one file.
struct PastLimits : std::runtime_error {
    using std::runtime_error::runtime_error;
};

void list_briefly(std::vector<std::string>& list, const std::string& item) {
    if (list.size() < most_listed) list.push_back(item);
}

std::string megabytes(std::uint64_t bytes) {
    return fmt::format("{:g} MB", static_cast<double>(bytes) / (1U << 20U));
}

PastLimits too_large_unpacked(const ArchiveLimits& limits) {
    return PastLimits("it unpacks to more than " + megabytes(limits.unpacked_bytes));
}

}  // namespace

std::filesystem::path Spool::copy(const FileEntry& entry, const FileEntry::Sink& watch) {
    std::filesystem::path path = new_path();
    std::ofstream file(path, std::ios::binary);
    try {
        entry.read([&](std::string_view piece) {
            if (watch) watch(piece);
            file << piece;
        });
    } catch (...) {
        std::filesystem::remove(path);
        throw;
    }
    if (!file.flush()) throw SetupError("cannot write " + path.string() + "; is the disk full?");
    return path;
}

bool Collector::offer(const FileEntry& entry, const std::string& shown) {
    if (past_limits_) return false;
    try {
        return consider(entry, shown, 0);
    } catch (const PastLimits& limit) {
        past_limits_ = true;
        refusals_.push_back(fmt::format("The submission was refused: {}.", limit.what()));
        return false;
    }
}

bool Collector::consider(const FileEntry& entry, const std::string& shown, int depth) {
    const bool ignored = is_never_an_answer(entry.path, wanted_.assignment);
    if (!ignored || depth > 0) count(entry, depth);
    if (ignored) return false;

    const std::string& name = entry.path.back();
    const bool climbs = std::find(entry.path.begin(), entry.path.end(), "..") != entry.path.end();
    if (climbs || entry.kind == FileEntry::Kind::link) {
        list_briefly(not_followed_, shown);
        return false;
    }
    if (entry.kind == FileEntry::Kind::folder) return true;

    std::optional<std::string> file = intended_file(name, wanted_.assignment.files);
    if (!file && wanted_.chosen.contains(shown)) {
        const std::vector<std::string>& files = wanted_.assignment.files;
        file = files.size() == 1 ? files[0] : only_file_like(name, files);
    }
    try {
        if (entry.kind == FileEntry::Kind::other) throw InputError("it is not a readable file");
        if (is_archive_name(name)) {
            open_archive(entry, shown, depth + 1);
        } else if (file) {
            keep(entry, shown, *file);
        } else {
            list_briefly(other_files_, shown);
            const auto resembled = resembled_file(name, wanted_.assignment.files);
            if (resembled) lookalikes_.emplace(*resembled, shown);
        }
    } catch (const InputError& error) {
        const std::string cause(trim(one_line(error.what())));
        list_briefly(refusals_, fmt::format("{} was refused: {}.", shown, cause));
    }
    return false;
}

// Passing over an entry of a compressed tar costs as much as reading it, so ignored ones count.
void Collector::count(const FileEntry& entry, int depth) {
    const ArchiveLimits& limits = wanted_.limits;
    if (++entries_ > limits.entries) {
        throw PastLimits(fmt::format("it holds more than {} files", limits.entries));
    }
    if (entry.path.size() > limits.folder_depth) {
        throw PastLimits(
            fmt::format("its folders are nested more than {} deep", limits.folder_depth));
    }
    if (depth > 0) bytes_claimed_ += entry.size;
    if (bytes_claimed_ > limits.unpacked_bytes) throw too_large_unpacked(limits);
}

void Collector::count_read(std::size_t bytes) {
    bytes_read_ += bytes;
    if (bytes_read_ > wanted_.limits.unpacked_bytes) throw too_large_unpacked(wanted_.limits);
}

void Collector::open_archive(const FileEntry& entry, const std::string& shown, int depth) {
    const ArchiveLimits& limits = wanted_.limits;
    if (depth > limits.depth) {
        throw InputError(fmt::format("archives are nested more than {} deep", limits.depth));
    }
    // A zip's index is at its end, so it needs a file to seek in.
    std::uint64_t size = 0;
    std::filesystem::path copy = spool_.copy(entry, [&](std::string_view piece) {
        count_read(piece.size());
        size += piece.size();
        if (size > limits.archive_bytes) {
            throw InputError("it is larger than " + megabytes(limits.archive_bytes));
        }
    });
    const auto discard = [](const std::filesystem::path* path) {
        std::error_code ignored;
        std::filesystem::remove(*path, ignored);
    };
    const std::unique_ptr<std::filesystem::path, decltype(discard)> owner(&copy, discard);
    const auto visit = [&](const FileEntry& inner) {
        return consider(inner, one_line(shown + "/" + one_line(join(inner.path, "/"))), depth);
    };
    walk_archive(copy, visit, limits.unpacking);
}

void Collector::keep(const FileEntry& entry, const std::string& shown, const std::string& file) {
    std::string bytes;
    entry.read([&](std::string_view piece) {
        count_read(piece.size());
        bytes += piece;
        if (bytes.size() > largest_source) {
            throw InputError("it is larger than " + megabytes(largest_source));
        }
    });
    const std::string text = decode_text(bytes);
    const auto starter = wanted_.starters.find(file);
    Candidate found{
        .shown = shown,
        .digest = Digest().add(trim(text)).value(),
        .is_starter = starter != wanted_.starters.end() && trim(starter->second) == trim(text),
        .is_chosen = wanted_.chosen.contains(shown)};

    std::vector<Candidate>& known = candidates_[file];
    const bool repeated = std::any_of(known.begin(), known.end(), [&](const Candidate& other) {
        return other.digest == found.digest;
    });
    if (!found.is_chosen && (repeated || known.size() >= most_listed)) return;
    found.copy = spool_.new_path();
    write_file(found.copy, bytes);
    known.push_back(std::move(found));
}

std::vector<Collector::Candidate> Collector::best(const std::string& file) const {
    const auto rank = [](const Candidate& one) {
        return one.is_chosen ? 2 : one.is_starter ? 0 : 1;
    };
    std::vector<Candidate> leaders;
    const auto known = candidates_.find(file);
    if (known == candidates_.end()) return leaders;
    for (const Candidate& next : known->second) {
        if (!leaders.empty() && rank(next) > rank(leaders[0])) leaders.clear();
        if (leaders.empty() || rank(next) == rank(leaders[0])) leaders.push_back(next);
    }
    return leaders;
}

void Collector::finish(Submission& submission) const {
    std::vector<std::string>& notes = submission.notes;
    std::vector<std::string> missing;
    for (const std::string& file : wanted_.assignment.files) {
        const std::vector<Candidate> leaders = best(file);
        std::vector<std::string> paths;
        for (const Candidate& leader : leaders) {
            paths.push_back(leader.shown);
            if (leader.is_chosen) submission.chosen.push_back(leader.shown);
        }
        std::sort(paths.begin(), paths.end());
        if (leaders.empty()) missing.push_back(file);
        if (leaders.size() == 1) submission.files[file] = leaders[0].copy;
        const auto lookalike = lookalikes_.find(file);
        if (lookalike != lookalikes_.end() && !candidates_.empty()) {
            notes.push_back(fmt::format("{} was not taken for {}.", lookalike->second, file));
            if (leaders.empty() || (leaders[0].is_starter && !leaders[0].is_chosen))
                submission.problem = Problem::ambiguous;
        }
        if (leaders.size() > 1) {
            submission.problem = Problem::ambiguous;
            notes.push_back(
                fmt::format("Different files could be {}: {}.", file, join(paths, ", ")));
        }
    }
    // What could not be read may be the real answer, unless the instructor has said which is.
    if (!refusals_.empty() && submission.chosen.empty()) submission.problem = Problem::refused;
    notes.insert(notes.end(), refusals_.begin(), refusals_.end());

    if (!missing.empty() && submission.problem != Problem::refused) {
        const bool nothing = missing.size() == wanted_.assignment.files.size();
        if (nothing) submission.problem = Problem::no_file;
        notes.push_back(fmt::format("{} {} not handed in.", join(missing, ", "),
                                    missing.size() == 1 ? "was" : "were"));
        if (nothing && !other_files_.empty()) {
            notes.push_back(fmt::format("Found instead: {}.", join(other_files_, ", ")));
        }
    }
    if (!not_followed_.empty()) {
        notes.push_back(
            fmt::format("Links and .. paths are not followed: {}.", join(not_followed_, ", ")));
    }
    if (submission.problem != Problem::none) submission.files.clear();
}

}  // namespace motes::grading

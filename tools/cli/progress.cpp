#include "tools/cli/progress.hpp"

#include "autograder/platform/files.hpp"
#include "autograder/text/digest.hpp"
#include "framework/errors.hpp"

namespace motes {
namespace {

std::string progress_stamp(const Sources& sources) {
    Digest digest;
    for (const auto& [name, text] : sources) digest.add(name).add(text);
    return digest.hex() + '\n';
}

/// Several copies of the course can share one cache.
std::filesystem::path progress_file(const Course& course, const std::string& id) {
    return course.cache / "progress" / Digest().add(course.root.string()).hex() / id;
}

}  // namespace

void remember_progress(const Course& course, const Sources& sources, const Result& result) {
    write_file(progress_file(course, result.assignment), progress_stamp(sources) + to_json(result));
}

std::optional<Result> recall_progress(const Course& course, const Assignment& assignment,
                                      const Sources& sources) {
    try {
        const std::string text = read_file(progress_file(course, assignment.id));
        const std::string stamp = progress_stamp(sources);
        if (text.starts_with(stamp)) return result_from_json(text.substr(stamp.size()));
    } catch (const InputError&) {
        // Never checked, or the note is damaged: the next check writes it again.
    }
    return std::nullopt;
}

}  // namespace motes

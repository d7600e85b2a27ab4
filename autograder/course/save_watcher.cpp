#include "autograder/course/save_watcher.hpp"

#include "autograder/text/encoding.hpp"

namespace motes {

SaveWatcher::SaveWatcher(Assignment assignment, std::string from)
    : SaveWatcher([assignment, from = std::move(from)] {
          return WatchedFiles{from.empty() ? student_paths(assignment)
                                           : find_sources(assignment, from)};
      }) {
    assignment_ = std::move(assignment);
}

SaveWatcher::SaveWatcher(std::function<WatchedFiles()> find) : find_(std::move(find)) {
    seen_ = read();
}

SaveWatcher::Reading SaveWatcher::read() {
    Reading reading;
    try {
        // Searching a folder costs far more than reading the few files found in it.
        if (const auto now = std::chrono::steady_clock::now(); now >= next_search_) {
            paths_ = find_();
            next_search_ = now + std::chrono::seconds(1);
        }
        reading.sources = read_sources(paths_.sources);
        for (const auto& [name, path] : paths_.sources)
            reading.times.push_back(last_write_time(path));
        for (const auto& path : paths_.others) reading.times.push_back(last_write_time(path));
    } catch (const std::runtime_error& error) {
        reading = {.error = printable(error.what())};
    }
    return reading;
}

bool SaveWatcher::saved() {
    const auto now = std::chrono::steady_clock::now();
    if (now < next_look_) return false;
    Reading reading = read();
    // An editor may be halfway through writing, so a change must be seen twice.
    const bool has_settled = reading == changing_;
    if (has_settled) seen_ = reading;
    changing_ = reading == seen_ ? std::nullopt : std::optional(std::move(reading));
    if (changing_) next_search_ = now;  // The change may be a new include.
    next_look_ = now + std::chrono::milliseconds(changing_ ? 15 : 50);
    return has_settled;
}

}  // namespace motes

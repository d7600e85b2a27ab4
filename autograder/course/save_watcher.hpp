// Noticing that a student has saved.
#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "autograder/course/sources.hpp"

namespace motes {

struct WatchedFiles {
    SourcePaths sources;
    std::vector<std::filesystem::path> others;  ///< Not read, but a change to one is a save.
};

/// It polls, because change notification misses saves under WSL2.
class SaveWatcher {
public:
    /// `from` is a folder, or "" for the files in this copy of the course.
    SaveWatcher(Assignment assignment, std::string from);
    /// For files that are no assignment's. What `find` throws becomes the error.
    explicit SaveWatcher(std::function<WatchedFiles()> find);

    /// Whether there has been a save since it last said so. Never waits; call it every few
    /// milliseconds.
    bool saved();
    /// A change has been seen, and saved() will soon report it.
    bool is_changing() const { return changing_.has_value(); }

    const Assignment& assignment() const { return assignment_; }
    /// The files as they were last saved.
    const Sources& sources() const { return seen_.sources; }
    /// Why they could not be read, or "".
    const std::string& error() const { return seen_.error; }

private:
    struct Reading {
        Sources sources;
        std::vector<std::filesystem::file_time_type> times;
        std::string error;

        bool operator==(const Reading&) const = default;
    };

    Reading read();

    Assignment assignment_;
    std::function<WatchedFiles()> find_;
    WatchedFiles paths_;
    Reading seen_;
    std::optional<Reading> changing_;
    std::chrono::steady_clock::time_point next_look_;
    std::chrono::steady_clock::time_point next_search_;
};

}  // namespace motes

// What every demo of one assignment shares: its scenes, its compiler and its judge. A sketch
// passes for an assignment with one preset, no tasks and no solution.
#pragma once

#include <memory>
#include <mutex>
#include <optional>

#include "autograder/course/solutions.hpp"
#include "autograder/judge.hpp"
#include "framework/scene.hpp"
#include "tools/sketch/sketch_builder.hpp"
#include "tools/sketch/sketch_files.hpp"

namespace motes {

class LoadedAssignment {
public:
    struct SketchFolder {
        std::filesystem::path path;
    };

    /// Throws InputError for an unknown assignment.
    LoadedAssignment(const Course& course, const std::string& assignment_name);
    LoadedAssignment(const Course& course, const SketchFolder& sketch);

    bool is_sketch() const { return sketch_builder_.has_value(); }
    /// `from` is a folder, or "" for the student's own files.
    SaveWatcher watch(const std::string& from) const;
    Build build(const Sources& sources) const;
    /// Where build() takes long, since it optimises the assignment's loops: a builder that does
    /// not.
    const std::optional<Builder>& previewer() const { return previewer_; }

    const Assignment& assignment() const { return assignment_; }
    /// A sketch has none, and no judge.
    const Builder& builder() const { return builder_.value(); }
    /// Made on first use, which may be on any thread.
    const Judge& judge() const;

    /// Throws InputError if assignment.toml names a scene that does not exist.
    const SceneType& scene(const Preset& preset) const;
    /// Throws InputError with the valid choices.
    Mistake mistake(const std::string& id) const;

    /// For answers kept under solutions/. Throws SetupError if one does not compile.
    Build build_known(const Sources& sources) const;
    const std::shared_ptr<const Module>& reference();

private:
    Course course_;
    Assignment assignment_;
    std::optional<SharedLibrary> plugin_;
    SceneList scenes_;
    std::shared_ptr<const Sandbox> sandbox_;
    std::optional<Builder> builder_;
    std::optional<Builder> previewer_;
    std::optional<SketchBuilder> sketch_builder_;
    std::filesystem::path sketch_folder_;
    std::shared_ptr<const Module> reference_;
    mutable std::mutex judge_mutex_;
    mutable std::unique_ptr<const Judge> judge_;
};

std::string sources_digest(const Sources& sources);

}  // namespace motes

// What every demo of one assignment shares: its scenes, its compiler and its judge.
#pragma once

#include <memory>
#include <mutex>

#include "autograder/course/solutions.hpp"
#include "autograder/judge.hpp"
#include "framework/scene.hpp"

namespace motes {

class LoadedAssignment {
public:
    /// Throws InputError for an unknown assignment.
    LoadedAssignment(const Course& course, const std::string& assignment_name);

    const Assignment& assignment() const { return assignment_; }
    const Builder& builder() const { return builder_; }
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
    SharedLibrary plugin_;
    SceneList scenes_;
    std::shared_ptr<const Sandbox> sandbox_;
    Builder builder_;
    std::shared_ptr<const Module> reference_;
    mutable std::mutex judge_mutex_;
    mutable std::unique_ptr<const Judge> judge_;
};

std::string sources_digest(const Sources& sources);

}  // namespace motes

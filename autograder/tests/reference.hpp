// An assignment's reference solution, loaded into a test or a benchmark.
#pragma once

#include "autograder/compile/builder.hpp"
#include "autograder/course/solutions.hpp"

namespace motes {

/// `Reference<Tasks> code("02");` and then `code->rk4_step(...)`. With Purpose::demo it also has
/// the loops of bulk.cpp.
template <class Tasks>
class Reference {
public:
    explicit Reference(const std::string& name, Purpose purpose = Purpose::check) {
        const Course course = Course::locate();
        const Assignment assignment = course.assignment(name);
        const Builder builder(course, assignment, purpose, Sandbox::limits_only(course));
        const Build build = builder.build_cached(reference_sources(assignment));
        if (!build.errors.empty()) throw std::runtime_error(build.errors);
        module_ = build.load();
    }

    const Tasks* operator->() const { return &module_->tasks<Tasks>(); }
    const Tasks& operator*() const { return module_->tasks<Tasks>(); }
    const std::shared_ptr<const Module>& module() const { return module_; }

private:
    std::shared_ptr<const Module> module_;
};

}  // namespace motes

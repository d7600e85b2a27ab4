// The assignment's scenes, running the reference, for the tests and the benchmark.
#pragma once

#include <algorithm>

#include "autograder/tests/reference.hpp"
#include "framework/scene.hpp"
#include "tasks.hpp"

namespace motes::forces {

class Presets {
public:
    Presets() { plugin_.function<decltype(define_scenes)>("define_scenes")(scenes_); }

    int steps(const std::string& name) const { return assignment_.preset(name).steps; }

    /// The scene must not outlive this object, which holds its code.
    std::unique_ptr<AnyScene> start(const std::string& name, Choices choices = {}) const {
        Preset preset = assignment_.preset(name);
        choices.merge(preset.choices);
        const auto type =
            std::find_if(scenes_.types.begin(), scenes_.types.end(),
                         [&](const SceneType& one) { return one.name == preset.scene; });
        return scenes_.types.at(type - scenes_.types.begin()).make({choices, code_.module()});
    }

private:
    Course course_ = Course::locate();
    Assignment assignment_ = course_.assignment("03");
    Reference<Tasks> code_{"03", Purpose::demo};
    SharedLibrary plugin_{course_.plugin(assignment_, "scenes"), SharedLibrary::Kind::plugin};
    SceneList scenes_;
};

}  // namespace motes::forces

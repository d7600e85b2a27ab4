#include "tools/viewer/play/loaded_assignment.hpp"

#include <fmt/format.h>

#include "autograder/text/digest.hpp"
#include "autograder/text/strings.hpp"
#include "framework/errors.hpp"
#include "tools/sketch/sketchbook.hpp"

namespace motes {

LoadedAssignment::LoadedAssignment(const Course& course, const std::string& assignment_name)
    : course_(course),
      assignment_(course.assignment(assignment_name)),
      plugin_(std::in_place, course.plugin(assignment_, "scenes"), SharedLibrary::Kind::plugin),
      sandbox_(Sandbox::limits_only(course)),
      builder_(std::in_place, course, assignment_, Purpose::demo, sandbox_) {
    plugin_->function<decltype(define_scenes)>("define_scenes")(scenes_);
    if (exists(assignment_.folder() / "bulk.cpp") && !assignment_.is_project())
        previewer_.emplace(course, assignment_, Purpose::preview, sandbox_);
}

LoadedAssignment::LoadedAssignment(const Course& course, const SketchFolder& sketch)
    : course_(course),
      assignment_{.root = course.root, .id = "sketch", .title = sketch.path.filename()},
      scenes_{{{.name = "sketch"}}},  // Empty until the first save has compiled.
      sandbox_(Sandbox::limits_only(course)),
      sketch_builder_(std::in_place, course, sandbox_),
      sketch_folder_(sketch.path) {
    assignment_.presets = {{.name = assignment_.title, .scene = "sketch", .steps = sketch_steps}};
}

SaveWatcher LoadedAssignment::watch(const std::string& from) const {
    if (!is_sketch()) return {assignment_, from};
    return SaveWatcher([course = course_, folder = sketch_folder_] {
        return sketch_files(course, folder, SketchAnswers::own_or_reference);
    });
}

Build LoadedAssignment::build(const Sources& sources) const {
    return is_sketch() ? sketch_builder_->build(sources) : builder().build(sources);
}

const Judge& LoadedAssignment::judge() const {
    const std::lock_guard lock(judge_mutex_);
    if (!judge_) judge_ = std::make_unique<Judge>(course_, assignment_, sandbox_);
    return *judge_;
}

const SceneType& LoadedAssignment::scene(const Preset& preset) const {
    std::vector<std::string> names;
    for (const SceneType& type : scenes_.types) {
        if (type.name == preset.scene) return type;
        names.push_back(type.name);
    }
    throw InputError(fmt::format("preset '{}' of {} asks for scene '{}'; the scenes are {}",
                                 preset.name, assignment_.id, preset.scene, join(names, ", ")));
}

Mistake LoadedAssignment::mistake(const std::string& id) const {
    std::vector<std::string> ids;
    for (const Mistake& known : load_mistakes(assignment_)) {
        if (known.id == id) return known;
        ids.push_back(known.id);
    }
    throw InputError(fmt::format("no known mistake '{}' in {}; its mistakes are {}", id,
                                 assignment_.id, join(ids, ", ")));
}

Build LoadedAssignment::build_known(const Sources& sources) const {
    Build build = builder().build_cached(sources);
    if (!build.errors.empty()) {
        throw SetupError(fmt::format("an answer under solutions/{} does not compile:\n{}",
                                     assignment_.id, build.errors));
    }
    return build;
}

const std::shared_ptr<const Module>& LoadedAssignment::reference() {
    if (!reference_) reference_ = build_known(reference_sources(assignment_)).load();
    return reference_;
}

std::string sources_digest(const Sources& sources) {
    Digest digest;
    for (const auto& [name, text] : sources) digest.add(name).add(text);
    return digest.hex();
}

}  // namespace motes

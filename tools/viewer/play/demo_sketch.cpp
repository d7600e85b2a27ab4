// How a Demo takes in each save of a sketch, which brings its own scene and sliders.
#include <algorithm>
#include <utility>

#include "framework/errors.hpp"
#include "framework/sketch/sketch_scene.hpp"
#include "tools/viewer/play/demo.hpp"

namespace motes {
namespace {

const Parameter* with_key(const std::vector<Parameter>& parameters, const std::string& key) {
    const auto found = std::find_if(parameters.begin(), parameters.end(),
                                    [&](const Parameter& one) { return one.key == key; });
    return found == parameters.end() ? nullptr : &*found;
}

}  // namespace

Demo::Cast Demo::cast_sketch(const Build& build) const {
    Cast cast;
    try {
        cast.module = load_sketch(build);
        cast.scene = sketching::scene_in(*cast.module);
    } catch (const InputError& error) {
        throw LoadError(error.what());
    }
    for (const auto& [key, text] : chosen_) {
        // A starting value that has been changed in the code is the later wish.
        const Parameter* before = with_key(parameters(), key);
        const Parameter* now = with_key(cast.scene.parameters, key);
        if (before != nullptr && (now == nullptr || now->initial != before->initial)) continue;
        try {
            validate({{key, text}}, cast.scene.parameters);
            cast.chosen[key] = text;
        } catch (const InputError& error) {
            if (!needs_.live) throw;
            link_.warn(error.what());
        }
    }
    return cast;
}

}  // namespace motes

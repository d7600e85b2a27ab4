// A student with their own copy of the first assignment, and a way to look at what they see.
#pragma once

#include "autograder/course/starters.hpp"
#include "autograder/tests/answers.hpp"
#include "framework/colour.hpp"

namespace motes {

struct Student {
    Student() {
        write_file(assignment.student_path("projectile.cpp"), text_of(starter_sources(assignment)));
    }

    /// `motes demo`, in the folder `home` and with no display.
    Launch demo(std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin(), {copy.course().programs / "motes", "demo"});
        Launch launch{arguments, home.path(), {{"MOTES_ROOT", copy.course().root}}};
        launch.environment["SDL_VIDEODRIVER"] = "dummy";
        launch.merges_errors = true;
        return launch;
    }

    /// Into work/: the right answer, with `statements` at the start of its first task.
    void save(const std::string& statements) const {
        const Sources sources =
            starting_with(reference_sources(assignment), "explicit_euler", statements);
        write_file(home / "work" / "projectile.cpp", text_of(sources));
    }

    static std::string text_of(const Sources& sources) { return sources.at("projectile.cpp"); }

    CourseCopy copy{"01-projectile"};
    Assignment assignment = copy.course().assignment("01");
    ScratchFolder home;
};

/// How many pixels have `colour`, to within `levels` of 255 in each component.
inline int pixels_of(const Image& image, Colour colour, int levels) {
    int count = 0;
    for (std::size_t i = 0; i < image.pixels.size(); i += 4) {
        const auto near = [&](int channel, float part) {
            return abs(image.pixels[i + channel] - 255 * part) <= levels + 0.5;
        };
        count += near(0, colour.red) && near(1, colour.green) && near(2, colour.blue) ? 1 : 0;
    }
    return count;
}

}  // namespace motes

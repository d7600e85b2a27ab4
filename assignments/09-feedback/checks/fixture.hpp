// What the checks of the C++ parts and of the shaders share.
#pragma once

#include "autograder/checks/checks.hpp"
#include "parts.hpp"

namespace motes::feedback {

/// From the quantities position, velocity and age, each one item or a list.
std::vector<Particle> particles_in(const Values& in);
/// Adds those three quantities, as lists, each with `prefix` before its name.
void add_particles(Values& values, const std::string& prefix, const std::vector<Particle>& all);
Values as_values(const std::string& prefix, const std::vector<Particle>& particles);

std::vector<Particle> any_particles(Random& any, int count);

/// Turns what OpenGL objects to into the task's verdict.
template <class Probe>
auto reporting_errors(const Probe& probe) {
    return [probe](const Module& answer, const Values& in) -> Values {
        try {
            return probe(answer, in);
        } catch (const gl::ShaderError& error) {
            throw ProbeFailure{error.what(), true};
        } catch (const gl::CallError& error) {
            throw ProbeFailure{error.what()};
        }
    };
}

void check_calls(Checks& checks);
void check_shaders(Checks& checks);

}  // namespace motes::feedback

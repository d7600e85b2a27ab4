// Assignment 9: a million particles on the GPU. Write parts 1, 2, 4 and 5 in feedback.cpp; this
// file is not handed in. Part 3 is the shaders under starter_shaders/09-feedback.
//
// Every function of OpenGL 3.3 core is declared for you. A call that OpenGL refuses fails its task.
#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "framework/gl/buffer_pair.hpp"
#include "framework/not_started.hpp"
#include "framework/vec.hpp"

namespace motes::feedback {

/// Seven floats with no gaps, in C++ and in a buffer alike.
struct Particle {
    glm::vec3 position;  ///< The shader reads it at location 0, and writes new_position.
    glm::vec3 velocity;  ///< Location 1, new_velocity.
    float age = 0;       ///< Location 2, new_age.
};

using gl::BufferPair;  // { BufferSet current; BufferSet next; }
using gl::BufferSet;   // { GLuint buffer; GLuint vertex_array; }

/// Part 1. `program` has its shaders attached and is not linked yet. Leaves it linked, and set to
/// capture new_position, new_velocity and new_age into one buffer, laid out as a Particle.
void declare_varyings(GLuint program);

/// Part 2. Makes two buffers, each with room for all the `particles` (there is at least one), and
/// for each a vertex array that reads it. `current` holds the particles; `next` may hold anything.
/// The caller deletes them.
BufferPair create_buffers(const std::vector<Particle>& particles);

/// Part 4. Runs the update program, which is in use already, on the `count` particles of `current`,
/// captures the results in `next`, and swaps the two sets. It draws no pixel, and returns with the
/// capture ended and the rasteriser on again. Assume that no buffer or vertex array is bound.
void capture_step(BufferPair& buffers, int count);

/// Part 5. The first `count` particles of the newest state; the buffer may hold more. `count` is at
/// least 1. Assume that nothing is bound, and leave no buffer mapped.
std::vector<Particle> read_back(const BufferPair& buffers, int count);

}  // namespace motes::feedback

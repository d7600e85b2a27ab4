// Draws a case with one of the student's shaders. The other stage is always a fixed one.
#pragma once

#include <map>
#include <optional>

#include "autograder/checks/checks.hpp"
#include "framework/gl/program.hpp"
#include "framework/gl/target.hpp"
#include "sprites.hpp"

namespace motes::sprites {

inline constexpr int canvas_width = 128;
inline constexpr int canvas_height = 96;

/// From the world to the frame of a camera at `eye`, turned `yaw` radians to the left.
glm::mat4 view_from(Vec3 eye, double yaw);

/// What the texture shows: a letter F, which looks different however it is turned or flipped.
enum class Card { with_a_hole, clear_round_the_edge, solid, faint };

class Easel {
public:
    /// For a vertex shader: points in the world, seen through a camera.
    Values in_perspective(const Module& answer, const std::string& file, const Values& in);
    /// For the rest: points placed and sized in pixels, each behind the one before.
    Values flat(const Module& answer, const std::string& file, const Values& in,
                Card card = Card::with_a_hole);

private:
    const gl::Program& use_program(const Module& answer, const std::string& file,
                                   bool in_perspective);
    /// The canvas shows the middle of a viewport that is larger than itself.
    Values paint(const std::vector<Sprite>& sprites, int viewport_height = canvas_height);

    // A worker sees one answer, so these last for all its cases. Compiling is most of the work.
    std::optional<gl::Target> canvas_;
    std::map<std::string, gl::Program> programs_;
};

/// From the leftmost pixel that differs from the top left one to the rightmost, or 0.
int drawn_width(const Image& image);
/// A flat point is magenta when fade_with_age gives it an opacity outside 0 to 1.
bool has_magenta(const Image& image);

/// A sentence about an image with nothing in it, or "".
std::string why_empty(const Values& in, const Values& out);

}  // namespace motes::sprites

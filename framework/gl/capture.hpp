// Transform feedback for records of any layout.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "framework/gl/program.hpp"
#include "framework/gl/records.hpp"
#include "framework/gl/target.hpp"

namespace motes::gl {

/// A program whose vertex stage is made of several files, which may call each other's functions.
/// It is not linked yet. Throws ShaderError.
Program assemble_program(const std::vector<ShaderSource>& vertex, const ShaderSource& fragment);
/// The same for a program that only captures: its fragments, if any are drawn, are white.
Program assemble_program(const std::vector<ShaderSource>& vertex);

/// Links `program` so that it captures records of `layout`.
void link_for_layout(GLuint program, const Layout& layout);

/// Why `program` failed to link, with `file` leading each line. "" if it did not fail.
std::string link_failure(GLuint program, const std::string& file);

/// GL_LINK_STATUS or any other of a program's properties.
int program_property(GLuint program, GLenum property);

/// How many outputs `program` captures as it was last linked; 0 if it is not linked.
int captured_outputs(GLuint program);

/// Runs the program in use on the first `count` records of `source`, into `destination`.
void transform_records(BufferSet source, BufferSet destination, int count);

/// What a capturing pass failed to switch off.
struct LeftOn {
    bool discard = false;
    bool capture = false;
};

/// Runs `pass` as gl::checked does, with `target` bound. However it ends, OpenGL is left fit to
/// draw with, and the earlier framebuffer and viewport are back.
LeftOn run_pass(const Target& target, const std::string& part, const std::function<void()>& pass);

/// One pixel, since a draw needs a framebuffer even if it only captures. Changes no binding.
Target pass_target();

}  // namespace motes::gl

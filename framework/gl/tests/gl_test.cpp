#include "framework/errors.hpp"
#include "framework/gl/context.hpp"
#include "framework/gl/image_file.hpp"
#include "framework/gl/program.hpp"
#include "framework/gl/target.hpp"
#include "framework/gl/texture.hpp"
#include "framework/tests/catch.hpp"

namespace motes::gl {
namespace {

const Image four_colours{2, 2, {255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 9, 8, 7, 6}};

const ShaderSource covering{"cover.vert", R"(#version 330 core
out vec2 at;
void main() {
    at = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(2 * at.x - 1, 1 - 2 * at.y, 0, 1);
})"};

TEST_CASE("an image drawn through a texture reads back upright") {
    const HeadlessContext context;
    const Target target(2, 2);
    const Program program = make_program(covering, {"copy.frag", R"(#version 330 core
in vec2 at;
uniform sampler2D image;
out vec4 colour;
void main() { colour = texture(image, at); })"});
    const Texture texture = make_texture(four_colours, Filter::nearest);
    const VertexArray no_attributes = VertexArray::create();
    glBindVertexArray(no_attributes.id());
    glUseProgram(program.id());
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    CHECK(target.read().pixels == four_colours.pixels);
    CHECK(glGetError() == GL_NO_ERROR);
}

TEST_CASE("a handle deletes its object once") {
    const HeadlessContext context;
    Texture first = make_texture(four_colours);
    const GLuint id = first.id();
    {
        const Texture second = std::move(first);
        CHECK(glIsTexture(id) == GL_TRUE);
    }
    CHECK(glIsTexture(id) == GL_FALSE);
}

TEST_CASE("a shader's error names its file and line") {
    const HeadlessContext context;
    CHECK_THROWS_WITH(
        make_program(covering, {"mine.frag", "#version 330 core\n\nvoid main() {x;}"}),
        has_text("mine.frag:3: error"));
    CHECK_THROWS_WITH(make_program(covering, {"mine.frag", "#version 330 core\nvoid f() {}"}),
                      has_text("cover.vert and mine.frag: "));
}

TEST_CASE("each driver's log reads the same") {
    CHECK(readable_log("0:12(5): error: no\n", "a.vert") == "a.vert:12: error: no");
    CHECK(readable_log("0(12) : error C1: no\n", "a.vert") == "a.vert:12: error C1: no");
    CHECK(readable_log("ERROR: 0:12: no\n\nfailed", "a.vert") ==
          "a.vert:12: error: no\na.vert: failed");
}

TEST_CASE("images survive encoding") {
    CHECK(decode_image(encode_png(four_colours), "a").pixels == four_colours.pixels);
    const Image grey{16, 8, std::vector<std::uint8_t>(512, 100)};
    const Image back = decode_image(encode_jpeg(grey), "a");
    CHECK(back.width == 16);
    CHECK(back.pixels[0] == Approx(100).margin(2));
}

TEST_CASE("a bad image is refused with its cause") {
    const std::string png = encode_png(four_colours);
    CHECK_THROWS_AS(load_image("no-such-image.png"), InputError);
    CHECK_THROWS_AS(load_image("."), InputError);
    CHECK_THROWS_WITH(decode_image("", "a"), has_text("not a PNG or JPEG"));
    CHECK_THROWS_WITH(decode_image(png.substr(0, 50), "a"), has_text("damaged"));
    CHECK_THROWS_WITH(decode_image(png, "a", 1), has_text("2x2 pixels; the limit is 1"));
}

}  // namespace
}  // namespace motes::gl

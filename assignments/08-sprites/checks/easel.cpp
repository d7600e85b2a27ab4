#include "easel.hpp"

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>

#include "framework/gl/capture.hpp"
#include "framework/gl/texture.hpp"

namespace motes::sprites {
namespace {

const gl::ShaderSource flat_vertex{"the check's vertex shader", R"(#version 330 core
layout(location = 0) in vec3 position;
layout(location = 1) in float size;
layout(location = 2) in vec4 colour;
layout(location = 3) in float spin;
layout(location = 4) in float age;
layout(location = 5) in float lifetime;
out vec4 tint;
out float angle;
vec4 fade_with_age(vec4 colour, float age, float lifetime);
void main() {
    tint = fade_with_age(colour, age, lifetime);
    // Blending would hide an opacity that is out of range.
    if (abs(tint.a - 0.5) > 0.501) tint = vec4(1, 0, 1, 1);
    angle = spin;
    gl_Position = 8.0 * vec4(position, 1);  // as in a perspective, w is not 1
    gl_PointSize = size;
})"};

/// Its patches are wide and flat, so that no driver's filtering can change one.
Image card_image(Card card) {
    constexpr int side = 64;
    Image image{side, side};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const auto within = [&](int left, int top, int right, int bottom) {
                return x >= left && x < right && y >= top && y < bottom;
            };
            const bool letter =
                within(20, 16, 28, 48) || within(20, 16, 46, 24) || within(20, 30, 40, 37);
            const bool clear = card == Card::with_a_hole
                                   ? within(40, 44, 64, 64)
                                   : card == Card::clear_round_the_edge && !within(8, 8, 56, 56);
            const int opacity = card == Card::faint && x >= 48 ? (y < 32 ? 18 : 128) : 255;
            using Texel = glm::vec<4, std::uint8_t>;
            const Texel texel =
                letter ? Texel(0, 60, 150, 255) : Texel(255, 255, 255, clear ? 0 : opacity);
            image.pixels.insert(image.pixels.end(), {texel[0], texel[1], texel[2], texel[3]});
        }
    }
    return image;
}

/// What a case leaves out is the same for every sprite.
template <class Item>
Item item_or(const Values& in, const char* name, std::size_t index, Item otherwise) {
    const Quantity* quantity = in.find(name);
    return quantity == nullptr ? otherwise : quantity->item<Item>(quantity->is_list ? index : 0);
}

Sprite sprite_at(glm::vec3 position, const Values& in, std::size_t index) {
    const Vec3 usual = index % 2 == 0 ? Vec3{1, 0.75, 0.1} : Vec3{0.4, 0.85, 1};
    return {position,
            static_cast<float>(item_or(in, "size", index, 20.0)),
            {item_or(in, "tint", index, usual), item_or(in, "opacity", index, 1.0)},
            static_cast<float>(item_or(in, "angle", index, 5.0)),
            static_cast<float>(item_or(in, "age", index, 7.0)),
            static_cast<float>(item_or(in, "lifetime", index, 11.0))};
}

}  // namespace

glm::mat4 view_from(Vec3 eye, double yaw) {
    return translate(rotate(glm::dmat4(1), -yaw, Vec3{0, 1, 0}), -eye);
}

const gl::Program& Easel::use_program(const Module& answer, const std::string& file,
                                      bool in_perspective) {
    if (!programs_.contains(file)) {
        const gl::ShaderSource theirs{file, answer.file(file)};
        const gl::ShaderSource unfaded{"the check's fade_with_age", no_fading};
        const gl::ShaderSource plain{"the check's fragment shader", plain_fragment};
        try {
            gl::Program program = in_perspective ? gl::assemble_program({theirs, unfaded}, plain)
                                  : file.ends_with(".vert")
                                      ? gl::assemble_program({flat_vertex, theirs}, plain)
                                      : gl::assemble_program({flat_vertex, unfaded}, theirs);
            gl::link_program(program, file);
            programs_[file] = std::move(program);
        } catch (const gl::ShaderError& error) {
            throw ProbeFailure{error.what(), true};
        }
    }
    glUseProgram(programs_[file].id());
    return programs_[file];
}

Values Easel::paint(const std::vector<Sprite>& sprites, int viewport_height) {
    if (!canvas_) canvas_.emplace(canvas_width, canvas_height);
    canvas_->bind();
    const int viewport_width = viewport_height * canvas_width / canvas_height;
    glViewport((canvas_width - viewport_width) / 2, (canvas_height - viewport_height) / 2,
               viewport_width, viewport_height);
    // Not black, so that fading differs from darkening.
    glClearColor(0.2F, 0.25F, 0.4F, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    draw_sprites(sprites, true);
    return {{"image", canvas_->read()}};
}

Values Easel::in_perspective(const Module& answer, const std::string& file, const Values& in) {
    const gl::Program& program = use_program(answer, file, true);
    const double field_of_view = glm::radians(item_or(in, "field of view", 0, 60.0));
    const double near = item_or(in, "near plane", 0, 0.1);
    gl::set_uniform(program, "view", view_from(in["eye"], in["yaw"]));
    gl::set_uniform(program, "projection",
                    glm::mat4(glm::perspective(field_of_view, 1.0 * canvas_width / canvas_height,
                                               near, 1000 * near)));
    gl::set_uniform(program, "pixel_ratio", static_cast<float>(item_or(in, "pixel_ratio", 0, 1.0)));
    const int viewport_height = item_or(in, "viewport_height", 0, canvas_height);
    gl::set_uniform(program, "viewport_height", static_cast<float>(viewport_height));
    std::vector<Sprite> sprites;
    for (std::size_t i = 0; i < in["position"].size(); ++i) {
        sprites.push_back(sprite_at(in["position"].item<Vec3>(i), in, i));
    }
    return paint(sprites, viewport_height);
}

Values Easel::flat(const Module& answer, const std::string& file, const Values& in, Card card) {
    use_program(answer, file, false);
    const gl::Texture texture = gl::make_texture(card_image(card));
    std::vector<Sprite> sprites;
    for (std::size_t i = 0; i < in["centre"].size(); ++i) {
        const Vec2 centre = in["centre"].item<Vec2>(i) / Vec2{canvas_width, canvas_height};
        sprites.push_back(sprite_at({2 * centre.x - 1, 1 - 2 * centre.y, 0.1 * i}, in, i));
    }
    return paint(sprites);
}

int drawn_width(const Image& image) {
    int left = image.width;
    int right = -1;
    for (int i = 0; i < image.width * image.height; ++i) {
        if (std::equal(&image.pixels[0], &image.pixels[3], &image.pixels[std::size_t{4} * i]))
            continue;
        left = std::min(left, i % image.width);
        right = std::max(right, i % image.width);
    }
    return std::max(0, right - left + 1);
}

bool has_magenta(const Image& image) {
    for (std::size_t at = 0; at < image.pixels.size(); at += 4) {
        if (image.pixels[at] == 255 && image.pixels[at + 1] == 0 && image.pixels[at + 2] == 255)
            return true;
    }
    return false;
}

std::string why_empty(const Values& /*in*/, const Values& out) {
    if (drawn_width(out["image"].image) > 0) return "";
    return "A point vanishes when its size is zero or less, or when gl_Position is out of view.\n"
           "OpenGL divides its x, y and z by its w, and each must then lie from -1 to 1.";
}

}  // namespace motes::sprites

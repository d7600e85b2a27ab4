#include "framework/draw/camera.hpp"

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>

namespace motes {
namespace {

constexpr double half_view_slope = 0.3;  // tan of half the vertical field of view
constexpr double steepest = 1.55;        // just short of looking straight down
constexpr double breathing_room = 1.04;

glm::dmat3 camera_axes(double yaw, double pitch) {
    const Vec3 back{sin(yaw) * cos(pitch), sin(pitch), cos(yaw) * cos(pitch)};
    const Vec3 right{cos(yaw), 0, -sin(yaw)};
    return {right, cross(back, right), back};
}

/// The least half height at which the whole of the view's box is seen from its own direction.
double fitting_half_height(const View& view, double aspect) {
    const Vec3 half = abs(view.high - view.low) / 2;
    if (!view.three_dimensional) return std::max(half.y, half.x / aspect);
    const glm::dmat3 axes = camera_axes(view.yaw, view.pitch);
    double needed = 0;
    for (unsigned corner = 0; corner < 8; ++corner) {
        const auto side = [corner](unsigned bit) { return (corner & bit) != 0 ? 1 : -1; };
        const Vec3 seen = (half * Vec3{side(1), side(2), side(4)}) * axes;
        const double reach = std::max(abs(seen.y), abs(seen.x) / aspect);
        needed = std::max(needed, reach + seen.z * half_view_slope);
    }
    return needed;
}

}  // namespace

Lens::Lens(const View& view, const Camera& camera, Vec2 size)
    : camera_(camera),
      size_(max(size, Vec2{1, 1})),
      perspective_(view.three_dimensional),
      pitch_(view.pitch),
      target_((view.low + view.high) / 2 + camera.pan) {
    const double aspect = size_.x / size_.y;
    double fitting = fitting_half_height(view, aspect) * breathing_room;
    if (!std::isnormal(fitting) || !std::isfinite(length(target_))) {
        fitting = 1;
        target_ = camera.pan;
    }
    half_height_ = fitting / camera.zoom;
    distance_ = half_height_ / half_view_slope;
    if (perspective_) {
        axes_ = camera_axes(view.yaw + camera.turn,
                            std::clamp(view.pitch + camera.tilt, -steepest, steepest));
        projection_ = glm::perspective(2 * atan(half_view_slope), aspect, distance_ / 50,
                                       distance_ + 200 * fitting);
    } else {
        const double half_width = half_height_ * aspect;
        const double depth = distance_ + 1000 * fitting;
        projection_ =
            glm::ortho(-half_width, half_width, -half_height_, half_height_, -depth, depth);
    }
    view_ = glm::lookAt(target_ + axes_[2] * distance_, target_, axes_[1]);
}

std::optional<Vec2> Lens::pixel_of(Vec3 position) const {
    const glm::dvec4 clip = projection_ * (view_ * glm::dvec4(position, 1));
    if (!std::isfinite(clip.x + clip.y) || clip.w <= 0) return std::nullopt;
    return Vec2{1 + clip.x / clip.w, 1 - clip.y / clip.w} * size_ / 2;
}

Vec3 Lens::offset_of(Vec2 pixel) const {
    const Vec2 from_centre = (pixel - size_ / 2) * (2 * half_height_ / size_.y);
    return axes_[0] * from_centre.x - axes_[1] * from_centre.y;
}

Pointer Lens::ray(Vec2 pixel) const {
    const Vec3 behind = axes_[2] * distance_;
    const Vec3 offset = offset_of(pixel);
    return {.origin = target_ + behind + (perspective_ ? Vec3{} : offset),
            .direction = perspective_ ? normalize(offset - behind) : -axes_[2],
            .facing = -axes_[2]};
}

Viewport Lens::viewport(int width, int height, double pixel_ratio) const {
    return {glm::mat4(view_), glm::mat4(projection_), width, height, pixel_ratio};
}

Camera Lens::dragged(Vec2 pixels) const {
    Camera moved = camera_;
    moved.pan -= offset_of(size_ / 2 + pixels);
    return moved;
}

Camera Lens::orbited(Vec2 pixels) const {
    const Vec2 angles = pixels * (pi / size_.y);
    Camera moved = camera_;
    moved.turn = std::remainder(moved.turn - angles.x, 2 * pi);
    moved.tilt = std::clamp(pitch_ + moved.tilt + angles.y, -steepest, steepest) - pitch_;
    return moved;
}

Camera Lens::zoomed(double factor, Vec2 pixel) const {
    Camera moved = camera_;
    moved.zoom = std::clamp(camera_.zoom * factor, 1e-3, 1e3);
    moved.pan += offset_of(pixel) * (1 - camera_.zoom / moved.zoom);
    return moved;
}

}  // namespace motes

// Where the world is seen from.
#pragma once

#include <optional>

#include "framework/scene.hpp"

namespace motes {

/// How far the user has moved from a scene's own View, so it outlasts a restart and follows a
/// view that moves.
struct Camera {
    Vec3 pan;
    double zoom = 1;
    double turn = 0;  ///< Radians added to the view's yaw, as `tilt` is to its pitch.
    double tilt = 0;

    bool operator==(const Camera&) const = default;
};

/// A camera looking at a view through a rectangle. Pixels count from its top left corner.
class Lens {
public:
    Lens(const View& view, const Camera& camera, Vec2 size);

    /// Nothing for a place that is behind the camera or not finite.
    std::optional<Vec2> pixel_of(Vec3 position) const;
    /// The ray through a pixel.
    Pointer ray(Vec2 pixel) const;
    Viewport viewport(int width, int height, double pixel_ratio) const;
    Vec2 size() const { return size_; }
    /// Pixels for each unit of length, at the depth of the view's middle.
    double scale() const { return size_.y / (2 * half_height_); }

    // The camera after a gesture.
    Camera dragged(Vec2 pixels) const;
    Camera orbited(Vec2 pixels) const;
    /// What is under `pixel` stays there.
    Camera zoomed(double factor, Vec2 pixel) const;

private:
    /// From the target to what is under `pixel` at the target's depth.
    Vec3 offset_of(Vec2 pixel) const;

    Camera camera_;
    Vec2 size_;
    bool perspective_;
    double pitch_;
    Vec3 target_;
    glm::dmat3 axes_{1};  ///< Right, up and back.
    double half_height_;  ///< Of what is seen at the target's depth.
    double distance_;
    glm::dmat4 view_{1};
    glm::dmat4 projection_{1};
};

}  // namespace motes

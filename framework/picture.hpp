// What a scene shows at one moment, as plain data. The host draws it, overlays it or records it.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "framework/colour.hpp"
#include "framework/vec.hpp"

namespace motes {

/// A position in the world, in the precision that is drawn. y is up; a flat scene has z = 0.
using Place = glm::vec3;

inline Place place(Vec2 position) {
    return {position.x, position.y, 0};
}
inline Place place(Vec3 position) {
    return {position.x, position.y, position.z};
}

template <class Positions>
std::vector<Place> places(const Positions& positions) {
    std::vector<Place> result;
    result.reserve(positions.size());
    for (const auto& position : positions) result.push_back(place(position));
    return result;
}

/// A result depends on the student's code, so the expected one is drawn faintly beneath it.
/// Scenery is the same for every answer and is drawn once.
enum class Role { result, scenery };

struct Points {
    /// A ball is a disc shaded as a sphere; a puff fades smoothly to its rim.
    enum class Shape { disc, square, ball, puff, sprite };
    enum class Unit { pixels, world };

    std::vector<Place> places;
    Colour colour = palette::sky;
    double size = 8;  ///< Diameter.
    Unit unit = Unit::pixels;
    Shape shape = Shape::disc;
    std::vector<Colour> colours;  ///< Empty, or one for each point, as are sizes and angles.
    std::vector<float> sizes;
    std::vector<float> angles;  ///< Radians, anticlockwise.
    std::shared_ptr<const Image> sprite;
    bool glows = false;  ///< Adds its light to what lies behind.
    std::string name;    ///< Puts it in the legend.
    Role role = Role::result;
};

struct Lines {
    /// A path joins each place to the next, and the others take the places two at a time. A streak
    /// is a soft particle at the first, whose tail fades out at the second.
    enum class Joining { path, pairs, arrows, streaks };

    std::vector<Place> places;
    Colour colour = palette::sky;
    double width = 2;  ///< Pixels.
    Joining joining = Joining::path;
    bool dashed = false;
    std::vector<Colour> colours;  ///< Empty, or one for each place.
    std::string name;
    Role role = Role::result;
};

/// Adds to `streaks` a particle as a camera would see it, having just moved by `travel`.
inline void add_streak(Lines& streaks, Vec3 position, Vec3 travel, Colour colour) {
    streaks.joining = Lines::Joining::streaks;
    streaks.places.insert(streaks.places.end(), {place(position), place(position - travel)});
    streaks.colours.insert(streaks.colours.end(), 2, colour);
}

/// Triangles. In three dimensions they are lit from both sides, smoothly across shared corners.
struct Surface {
    std::vector<Place> places;
    std::vector<unsigned> triangles;  ///< Three indices each.
    Colour colour = palette::grey;
    std::vector<Colour> colours;  ///< Empty, or one for each place.
    Role role = Role::result;
};

/// An image stretched over a rectangle of the plane z = 0, behind everything else.
struct Backdrop {
    std::shared_ptr<const Image> image;
    Vec2 low;
    Vec2 high;
    Role role = Role::result;
};

/// Text near a place. The host moves it aside when it would cover another label.
struct Label {
    Place place;
    std::string text;
    Colour colour = palette::grey;
};

struct Series {
    std::string name;
    std::vector<Vec2> points;
    Colour colour = palette::sky;
    bool dots = false;
    bool dashed = false;
    Role role = Role::result;
};

struct Axis {
    std::string label;
    bool logarithmic = false;
    std::optional<double> low;  ///< Fitted to the data when absent.
    std::optional<double> high;
};

struct Plot {
    std::string title;
    Axis x;
    Axis y;
    std::vector<Series> series;
};

struct Table {
    std::string title;
    std::vector<std::string> columns;
    std::vector<std::vector<std::string>> rows;
    std::optional<std::size_t> highlighted;
};

struct Readout {
    std::string name;
    std::string value;
};

struct Challenge {
    std::string goal;
    std::string progress;
    bool met = false;
};

/// The part of the world that the camera starts on.
struct View {
    Vec3 low{-1, -1, 0};
    Vec3 high{1, 1, 0};
    bool three_dimensional = false;
    bool grid = true;    ///< Labelled axes in two dimensions; a lit floor at y = low.y in three.
    bool night = false;  ///< Keeps a dark background in the light theme, for stars and fireworks.
    double yaw = 0.5;    ///< Radians round the y axis, from +z towards +x.
    double pitch = 0.3;  ///< Radians above the horizon.
    std::string x_label = "x (m)";
    std::string y_label = "y (m)";
};

struct Picture {
    View view;
    std::vector<Backdrop> backdrops;
    std::vector<Surface> surfaces;
    std::vector<Lines> lines;
    std::vector<Points> points;
    std::vector<Label> labels;
    std::vector<Plot> plots;
    std::vector<Table> tables;
    std::vector<Readout> readouts;
    std::optional<Challenge> challenge;

    void add(Backdrop item) { backdrops.push_back(std::move(item)); }
    void add(Surface item) { surfaces.push_back(std::move(item)); }
    void add(Lines item) { lines.push_back(std::move(item)); }
    void add(Points item) { points.push_back(std::move(item)); }
    void add(Label item) { labels.push_back(std::move(item)); }
    void add(Plot item) { plots.push_back(std::move(item)); }
    void add(Table item) { tables.push_back(std::move(item)); }
    void add(Readout item) { readouts.push_back(std::move(item)); }
};

/// A closed path round `centre`, for Lines.
std::vector<Place> circle(Vec2 centre, double radius);

}  // namespace motes

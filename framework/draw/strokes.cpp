#include "framework/draw/strokes.hpp"

#include <optional>

namespace motes {
namespace {

struct Knot {
    Vec2 pixel;  ///< From the viewport's centre.
    double depth = 0;
    Colour colour;
};

Vec2 left_of(Vec2 direction) {
    return {-direction.y, direction.x};
}

class Stroker {
public:
    Stroker(std::vector<StrokeVertex>& out, const Lines& lines, const Viewport& viewport,
            const Style& style)
        : out_(out),
          lines_(lines),
          style_(style),
          to_clip_(glm::dmat4(viewport.projection) * glm::dmat4(viewport.view)),
          half_size_(viewport.width / 2.0, viewport.height / 2.0),
          ratio_(viewport.pixel_ratio) {
        // Halos round a crowd of separate lines would merge into a fog.
        const bool crowd = lines.joining != Lines::Joining::path && lines.places.size() > 64;
        const double width = (lines.width + (style.ghost && !crowd ? 5 : 0)) * ratio_;
        half_width_ = std::max(width, 1.0) / 2;
        thinness_ = std::min(width, 1.0);
    }

    void add_all() {
        const bool path = lines_.joining == Lines::Joining::path;
        for (std::size_t i = 0; i + 1 < lines_.places.size(); i += path ? 1 : 2) {
            const bool whole = extend(i);
            if (lines_.joining == Lines::Joining::arrows && whole) add_arrowhead();
            if (!path || !whole) finish();
        }
        finish();
    }

private:
    /// Adds the visible part of the segment that starts at `index`. True if its end is visible.
    bool extend(std::size_t index) {
        if (!is_finite(lines_.places[index]) || !is_finite(lines_.places[index + 1])) return false;
        const glm::dvec4 from = to_clip_ * glm::dvec4(lines_.places[index], 1);
        const glm::dvec4 to = to_clip_ * glm::dvec4(lines_.places[index + 1], 1);
        double enter = 0;
        double leave = 1;
        for (int axis = 0; axis < 3; ++axis) {
            const double reach = axis == 2 ? 1 : 1.2;
            for (const int side : {-1, 1}) {
                const double start = reach * from.w + side * from[axis];
                const double end = reach * to.w + side * to[axis];
                if (start < 0 && end < 0) return false;
                if (start < 0) enter = std::max(enter, start / (start - end));
                if (end < 0) leave = std::min(leave, start / (start - end));
            }
        }
        if (enter >= leave) return false;
        const auto knot = [&](double part) {
            const glm::dvec4 clip = mix(from, to, part);
            const Colour colour =
                blend(style_.colour_of(lines_, index), style_.colour_of(lines_, index + 1), part);
            return Knot{Vec2(clip) / clip.w * half_size_, clip.z / clip.w, colour.faded(thinness_)};
        };
        if (knots_.empty()) knots_.push_back(knot(enter));
        // A trail has many places to each pixel. Dropping them saves triangles and folded joins.
        const Knot next = knot(leave);
        const std::size_t count = knots_.size();
        if (count > 1 && distance(knots_[count - 1].pixel, knots_[count - 2].pixel) < 2 * ratio_) {
            knots_.pop_back();
        }
        if (distance(next.pixel, knots_.back().pixel) > 0.01) knots_.push_back(next);
        return leave == 1;
    }

    StrokeVertex vertex(const Knot& knot, Vec2 offset, glm::vec3 edge) const {
        return {{(knot.pixel + offset) / half_size_, knot.depth, 1}, edge, packed(knot.colour)};
    }

    /// From the knot to the stroke's left edge, for a half width of 1. Where two segments meet
    /// they share this, so that a faint line shows no overlap. Sharp corners are cut square.
    Vec2 mitre(std::size_t knot, Vec2 direction) const {
        if (knot == 0 || knot + 1 == knots_.size()) return left_of(direction);
        const Vec2 sum = normalize(knots_[knot].pixel - knots_[knot - 1].pixel) +
                         normalize(knots_[knot + 1].pixel - knots_[knot].pixel);
        return dot(sum, sum) < 1 ? left_of(direction) : left_of(sum) * (2 / dot(sum, sum));
    }

    void finish() {
        const double reach = half_width_ + 0.5;
        double along = 0;
        for (std::size_t i = 0; i + 1 < knots_.size(); ++i) {
            const Vec2 span = knots_[i + 1].pixel - knots_[i].pixel;
            const double span_length = length(span);
            const Vec2 start = mitre(i, span / span_length) * reach;
            const Vec2 end = mitre(i + 1, span / span_length) * reach;
            const StrokeVertex a = vertex(knots_[i], start, {reach, half_width_, along});
            const StrokeVertex b = vertex(knots_[i], -start, {-reach, half_width_, along});
            along += span_length;
            const StrokeVertex c = vertex(knots_[i + 1], end, {reach, half_width_, along});
            const StrokeVertex d = vertex(knots_[i + 1], -end, {-reach, half_width_, along});
            out_.insert(out_.end(), {a, b, c, b, d, c});
        }
        knots_.clear();
    }

    /// A stroke whose width tapers to nothing. The shaft is shortened to meet it.
    void add_arrowhead() {
        if (knots_.size() != 2) return;
        const Knot tip = knots_[1];
        const Vec2 span = tip.pixel - knots_[0].pixel;
        const Vec2 forward = normalize(span);
        const double head = std::min(5 * ratio_ + 6 * half_width_, 0.45 * length(span));
        const double half_base = std::max(0.4 * head, half_width_);
        knots_[1].pixel -= forward * head;
        const double reach = half_base + 1;
        const Vec2 side = left_of(forward) * reach;
        out_.insert(out_.end(), {vertex(knots_[1], side, {reach, half_base, 0}),
                                 vertex(knots_[1], -side, {-reach, half_base, 0}),
                                 vertex(tip, forward * 2, {0, -0.8, 0})});
    }

    std::vector<StrokeVertex>& out_;
    const Lines& lines_;
    const Style& style_;
    glm::dmat4 to_clip_;
    Vec2 half_size_;
    double ratio_;
    double half_width_;
    double thinness_;  ///< A line under a pixel wide is drawn fainter instead.
    std::vector<Knot> knots_;
};

/// Each is a kite of two triangles, which is brightest along its middle and at its widest.
void add_streaks(std::vector<StrokeVertex>& out, const Lines& lines, const Viewport& viewport,
                 const Style& style) {
    const glm::mat4 to_clip = viewport.projection * viewport.view;
    const glm::vec2 half_size = glm::vec2(viewport.width, viewport.height) / 2.F;
    const auto radius = static_cast<float>(std::max(lines.width * viewport.pixel_ratio, 1.2));
    for (std::size_t i = 0; i + 1 < lines.places.size(); i += 2) {
        glm::vec4 head = to_clip * glm::vec4(lines.places[i], 1);
        const glm::vec4 tail = to_clip * glm::vec4(lines.places[i + 1], 1);
        if (!(head.w > 0 && tail.w > 0 && is_finite(head + tail))) continue;
        head /= head.w;
        const glm::vec2 travel = glm::vec2(head - tail / tail.w) * half_size;
        const float pixels = length(travel);
        const glm::vec2 ahead = pixels > 0.01F ? travel * (radius / pixels) : glm::vec2(0, radius);
        const Colour colour = style.colour_of(lines, i);
        const auto corner = [&](glm::vec2 offset, float side, double opacity) {
            return StrokeVertex{head + glm::vec4(offset / half_size, 0, 0),
                                {side, 0.5, 0},
                                packed(colour.faded(opacity))};
        };
        const StrokeVertex left = corner({-ahead.y, ahead.x}, 1, 1);
        const StrokeVertex right = corner({ahead.y, -ahead.x}, -1, 1);
        out.insert(out.end(), {corner(ahead, 0, 0.2), left, right, left, right,
                               corner(-travel - ahead, 0, 0.1)});
    }
}

}  // namespace

void add_strokes(std::vector<StrokeVertex>& out, const Lines& lines, const Viewport& viewport,
                 const Style& style) {
    if (lines.joining == Lines::Joining::streaks) return add_streaks(out, lines, viewport, style);
    Stroker(out, lines, viewport, style).add_all();
}

}  // namespace motes

#include <limits>

#include "framework/draw/ticks.hpp"
#include "tools/viewer/ui/axes.hpp"
#include "tools/viewer/ui/legend.hpp"
#include "tools/viewer/ui/panels.hpp"

namespace motes {
namespace {

/// One axis of a plot, fitted to its data.
class Ruler {
public:
    Ruler(const Axis& axis, int component, const Plot& plot, const Plot* expected)
        : logarithmic_(axis.logarithmic) {
        for (const Plot* source : {&plot, expected}) {
            if (source == nullptr) continue;
            for (const Series& series : source->series) {
                for (const Vec2& point : series.points) include(scaled(point[component]));
            }
        }
        if (low_ > high_) low_ = high_ = logarithmic_ ? 0 : 0.5;
        const bool flat = high_ - low_ <= 1e-12 * abs(high_);
        const double flat_margin = logarithmic_ || high_ == 0 ? 0.5 : 0.1 * abs(high_);
        const double margin = flat ? flat_margin : (component == 1 ? 0.07 : 0.03) * (high_ - low_);
        const auto end = [this](const std::optional<double>& given, double fitted) {
            return given && std::isfinite(scaled(*given)) ? scaled(*given) : fitted;
        };
        low_ = end(axis.low, low_ - margin);
        high_ = end(axis.high, high_ + margin);
        if (high_ <= low_ && axis.high && !axis.low) low_ = high_ - 1;
        if (high_ <= low_) high_ = low_ + 1;
    }

    /// 0 at the low end and 1 at the high. Not finite for what a logarithm cannot show.
    double part(double value) const { return (scaled(value) - low_) / (high_ - low_); }

    std::vector<Tick> ticks(double most) const {
        most = std::max(most, 2.5);
        if (!logarithmic_) return linear_ticks(low_, high_, round_step((high_ - low_) / most));
        return logarithmic_ticks(pow(10, low_), pow(10, high_), static_cast<int>(most));
    }

private:
    double scaled(double value) const { return logarithmic_ ? log10(value) : value; }
    void include(double value) {
        if (!(abs(value) < 1e300)) return;
        low_ = std::min(low_, value);
        high_ = std::max(high_, value);
    }

    bool logarithmic_;
    double low_ = std::numeric_limits<double>::max();
    double high_ = std::numeric_limits<double>::lowest();
};

/// In clip coordinates, for the same renderer as the scene.
Picture curves(const Plot& plot, const Ruler& x, const Ruler& y) {
    Picture picture;
    for (const Series& series : plot.series) {
        std::vector<Place> path;
        path.reserve(series.points.size());
        for (const Vec2& point : series.points) {
            path.push_back(place(2 * Vec2{x.part(point.x), y.part(point.y)} - 1.0));
        }
        if (series.dots || path.size() == 1) {
            picture.add(
                Points{.places = path, .colour = series.colour, .size = 6.5, .role = series.role});
        }
        picture.add(Lines{.places = std::move(path),
                          .colour = series.colour,
                          .dashed = series.dashed,
                          .role = series.role});
    }
    return picture;
}

}  // namespace

void draw_plot(const Ui& ui, Box box, const Plot& plot, const Plot* expected) {
    std::vector<LegendEntry> entries;
    for (const Series& series : plot.series) {
        entries.push_back({series.name, series.colour,
                           series.dashed ? LegendEntry::Mark::dashes : LegendEntry::Mark::line});
    }
    const Box title =
        box.take_top(plot.title.empty() ? 0 : ui.line_height(Font::bold) + 2 * ui.scale);
    ui.text(title.low, ui.elided(plot.title, Font::bold, title.width()), Font::bold, ui.theme.text);
    draw_legend(ui, box, entries);
    box.take_top(3 * ui.scale);
    box.take_bottom(x_axis_height(ui));
    if (box.height() < 20 * ui.scale) return;

    const Ruler x(plot.x, 0, plot, expected);
    const Ruler y(plot.y, 1, plot, expected);
    Lines grid{.colour = ui.theme.text.faded(0.11), .width = 1, .joining = Lines::Joining::pairs};
    std::vector<AxisMark> y_marks;
    double widest = 26 * ui.scale;
    for (const Tick& tick : y.ticks(std::min(box.height() / (22 * ui.scale), 11.0))) {
        const double part = y.part(tick.value);
        y_marks.push_back({box.high.y - part * box.height(), tick.text});
        grid.places.insert(grid.places.end(), {{-1, 2 * part - 1, 0}, {1, 2 * part - 1, 0}});
        widest = std::max(widest, ui.measure(tick.text, Font::small).x);
    }
    const double axis_width = box.take_left(y_axis_width(ui, widest)).width();
    std::vector<AxisMark> x_marks;
    for (const Tick& tick : x.ticks(box.width() / (48 * ui.scale))) {
        const double part = x.part(tick.value);
        x_marks.push_back({box.low.x + part * box.width(), tick.text});
        grid.places.insert(grid.places.end(), {{2 * part - 1, -1, 0}, {2 * part - 1, 1, 0}});
    }
    draw_x_axis(ui, box, x_marks, plot.x.label);
    draw_y_axis(ui, box, axis_width, y_marks, plot.y.label);

    if (ui.renderer == nullptr) return;
    const PixelArea area = ui.pixels(box);
    const Picture ghost = expected != nullptr ? curves(*expected, x, y) : Picture{};
    ui.clear(box, ui.theme.stage);
    ui.renderer->draw(curves(plot, x, y), &ghost, grid,
                      {glm::mat4(1), glm::mat4(1), area.width, area.height, ui.scale * ui.ratio},
                      ui.theme.light);
}

}  // namespace motes

// Shares the room between the stage, the plots and the tables.
#include "tools/viewer/play/inspect.hpp"
#include "tools/viewer/ui/panels.hpp"

namespace motes {
namespace {

constexpr double panel_gap = 16;

/// `count` equal boxes, in as many columns as brings each nearest to the shape of a plot.
std::vector<Box> tiles(const Box& box, std::size_t count, double gap) {
    const auto tile_size = [&](std::size_t columns) {
        const Vec2 cells{columns, (count + columns - 1) / columns};
        return (box.size() + gap) / cells - gap;
    };
    const auto merit = [](Vec2 size) { return std::min(size.x / 1.5, size.y); };
    std::size_t columns = 1;
    for (std::size_t more = 2; more <= count; ++more) {
        if (merit(tile_size(more)) > merit(tile_size(columns))) columns = more;
    }
    std::vector<Box> boxes;
    const Vec2 size = max(floor(tile_size(columns)), Vec2{});
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 low = box.low + Vec2{i % columns, i / columns} * (size + gap);
        boxes.push_back({low, low + size});
    }
    return boxes;
}

class Results {
public:
    Results(const Ui& ui, const DemoPictures& pictures)
        : ui_(ui),
          picture_(*pictures.main.picture),
          expected_(pictures.expected.picture),
          in_step_(pictures.in_step),
          gap_(floor(panel_gap * ui.scale)) {
        for (std::size_t i = 0; i < picture_.tables.size(); ++i) {
            table_sizes_.push_back(table_size(ui, picture_.tables[i], expected_table(i)));
            stacked_ = {std::max(stacked_.x, table_sizes_[i].x), stacked_.y + table_sizes_[i].y};
        }
    }

    /// With no stage.
    void fill(Box box) const {
        if (has_tables() && has_plots()) draw_tables(take_right(box, table_width(box, 0.45)));
        if (has_plots()) return draw_plots(box);
        const Vec2 wanted{std::max(stacked_.x, 0.5 * box.width()), box.height()};
        draw_tables(box.inset(max((box.size() - wanted) / 2, Vec2{})));
    }

    /// Under a wide stage. Leaves the stage's room in `box`, as does beside_stage.
    void below_stage(Box& box) const {
        if (!has_plots() && !has_tables()) return;
        const bool is_tall = box.height() > box.width();
        Box strip = take_bottom(box, (is_tall ? 0.55 : 0.36) * box.height());
        if (has_tables() && has_plots()) {
            draw_tables(is_tall ? take_bottom(strip, 0.45 * strip.height())
                                : take_right(strip, table_width(strip, 0.5)));
        }
        has_plots() ? draw_plots(strip) : draw_tables(strip);
    }

    void beside_stage(Box& box) const {
        if (has_plots()) {
            const bool is_alone = picture_.plots.size() == 1 && !has_tables();
            const double share = is_alone ? 0.3 : picture_.plots.size() > 3 ? 0.56 : 0.38;
            Box column = take_right(box, share * box.width());
            if (is_alone) column = column.take_top(std::min(column.height(), 1.2 * column.width()));
            const bool shares = picture_.plots.size() == 1 && stacked_.x <= column.width();
            if (has_tables() && shares) draw_tables(take_bottom(column, 0.48 * column.height()));
            if (has_tables() && !shares) draw_tables(take_bottom(box, 0.36 * box.height()));
            draw_plots(column);
        } else if (has_tables()) {
            if (stacked_.x > 0.5 * box.width()) return below_stage(box);
            draw_tables(take_right(box, table_width(box, 0.5)));
        }
    }

private:
    bool has_plots() const { return !picture_.plots.empty(); }
    bool has_tables() const { return !picture_.tables.empty(); }

    Box take_right(Box& box, double width) const {
        const Box strip = box.take_right(width);
        box.take_right(gap_);
        return strip;
    }
    Box take_bottom(Box& box, double height) const {
        const Box strip = box.take_bottom(height);
        box.take_bottom(gap_ / 2);
        return strip;
    }
    /// In coarse steps, so that the layout holds still while the numbers change.
    double table_width(const Box& box, double most) const {
        const double step = box.width() / 12;
        return std::min(std::max(ceil(stacked_.x / step), 4.0) * step, most * box.width());
    }

    const Table* expected_table(std::size_t index) const {
        const bool there = expected_ != nullptr && in_step_ && index < expected_->tables.size() &&
                           expected_->tables[index].columns == picture_.tables[index].columns;
        return there ? &expected_->tables[index] : nullptr;
    }

    void draw_plots(const Box& box) const {
        const std::vector<Box> boxes = tiles(box, picture_.plots.size(), floor(gap_ * 0.75));
        for (std::size_t i = 0; i < boxes.size(); ++i)
            draw_plot(ui_, boxes[i], picture_.plots[i], expected_plot(picture_, i, expected_));
    }

    void draw_tables(Box box) const {
        const auto count = static_cast<double>(table_sizes_.size());
        const bool across = box.width() >= count * stacked_.x && box.height() < stacked_.y;
        const Vec2 room = box.size() - gap_ * (count - 1);
        for (std::size_t i = 0; i < table_sizes_.size(); ++i) {
            const double height = table_sizes_[i].y * std::min(1.0, room.y / stacked_.y);
            draw_table(ui_, across ? box.take_left(room.x / count) : box.take_top(height),
                       picture_.tables[i], expected_table(i));
            across ? box.take_left(gap_) : box.take_top(gap_);
        }
    }

    const Ui& ui_;
    const Picture& picture_;
    const Picture* expected_;
    bool in_step_;
    double gap_;
    std::vector<Vec2> table_sizes_;
    Vec2 stacked_;  ///< The tables' size, one above another.
};

}  // namespace

void draw_results(const Ui& ui, Box box, const DemoPictures& pictures, Camera& camera,
                  Pointer& pointer, Lettering lettering) {
    if (pictures.main.picture == nullptr) return ui.clear(box, ui.theme.stage);
    const Picture& picture = *pictures.main.picture;
    const bool on_gpu = pictures.main.run != nullptr && pictures.main.run->on_gpu();
    const bool has_stage =
        on_gpu || has_geometry(picture) ||
        (pictures.expected.picture != nullptr && has_geometry(*pictures.expected.picture)) ||
        (picture.plots.empty() && picture.tables.empty());
    const Results results(ui, pictures);
    if (!has_stage) return results.fill(box);

    const View& view = picture.view;
    const bool wide =
        !view.three_dimensional && view.high.x - view.low.x > 1.9 * (view.high.y - view.low.y);
    const bool below = pictures.beside || wide || box.height() > box.width();
    if (lettering == Lettering::all) below ? results.below_stage(box) : results.beside_stage(box);
    draw_stage(ui, box, pictures, camera, pointer, lettering);
}

}  // namespace motes

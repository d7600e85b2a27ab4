#include "tools/viewer/ui/axes.hpp"

namespace motes {

double x_axis_height(const Ui& ui) {
    return 2 * ui.line_height(Font::small) + 5 * ui.scale;
}

double y_axis_width(const Ui& ui, double widest_text) {
    return ui.line_height(Font::small) + widest_text + 9 * ui.scale;
}

void draw_x_axis(const Ui& ui, const Box& frame, const std::vector<AxisMark>& marks,
                 const std::string& label) {
    const double top = frame.high.y + 3 * ui.scale;
    double free_from = frame.low.x - 14 * ui.scale;
    for (const AxisMark& mark : marks) {
        const double half = ui.measure(mark.text, Font::small).x / 2;
        if (mark.at - half < free_from || mark.at + half > frame.high.x + 8 * ui.scale) continue;
        ui.text({mark.at, top}, mark.text, Font::small, ui.theme.dim, {0.5, 0});
        free_from = mark.at + half + 8 * ui.scale;
    }
    ui.text({frame.centre().x, top + ui.line_height(Font::small) + ui.scale},
            ui.elided(label, Font::small, frame.width()), Font::small, ui.theme.dim, {0.5, 0});
}

void draw_y_axis(const Ui& ui, const Box& frame, double width, const std::vector<AxisMark>& marks,
                 const std::string& label) {
    const double line = ui.line_height(Font::small);
    double free_above = frame.high.y + 1;
    bool has_room_for_label = true;
    for (const AxisMark& mark : marks) {
        if (mark.at > free_above) continue;
        const double y =
            std::min(std::max(mark.at, frame.low.y + line / 3), frame.high.y - line / 3);
        ui.text({frame.low.x - 5 * ui.scale, y}, mark.text, Font::small, ui.theme.dim, {1, 0.5});
        free_above = y - 1.2 * line;
        has_room_for_label &= y_axis_width(ui, ui.measure(mark.text, Font::small).x) <= width + 4;
    }
    if (!has_room_for_label) return;
    ui.upright_text({frame.low.x - width + line / 2, frame.centre().y},
                    ui.elided(label, Font::small, frame.height() + 2 * line), Font::small,
                    ui.theme.dim);
}

}  // namespace motes

#include "tools/viewer/ui/legend.hpp"

namespace motes {
namespace {

void draw_mark(const Ui& ui, Vec2 centre, const LegendEntry& entry) {
    const Colour colour = ui.theme.legible(entry.colour);
    const Colour strong{colour.red, colour.green, colour.blue, std::max(colour.alpha, 0.7F)};
    const auto bar = [&](double from, double to, double half_width, Colour with) {
        ui.fill(
            {centre + Vec2{from, -half_width} * ui.scale, centre + Vec2{to, half_width} * ui.scale},
            with, half_width);
    };
    if (entry.mark == LegendEntry::Mark::dot) ui.disc(centre, 5, strong);
    if (entry.mark == LegendEntry::Mark::line) bar(-9, 9, 1.5, strong);
    if (entry.mark == LegendEntry::Mark::halo) bar(-9, 9, 4, colour.faded(0.35));
    if (entry.mark == LegendEntry::Mark::dashes) {
        bar(-9, -2, 1.5, strong);
        bar(2, 9, 1.5, strong);
    }
}

}  // namespace

void draw_legend(const Ui& ui, Box& box, const std::vector<LegendEntry>& entries) {
    Box row{box.low, box.low};
    int rows = 0;
    for (const LegendEntry& entry : entries) {
        const double width = ui.measure(entry.name, Font::small).x;
        if (width + 24 * ui.scale > row.width()) {
            if (++rows > 3) return;
            row = box.take_top(ui.line_height(Font::small) + 5 * ui.scale);
        }
        draw_mark(ui, row.take_left(20 * ui.scale).centre(), entry);
        row.take_left(4 * ui.scale);
        ui.text({row.low.x, row.centre().y}, ui.elided(entry.name, Font::small, row.width()),
                Font::small, ui.theme.text, {0, 0.5});
        row.take_left(width + 14 * ui.scale);
    }
}

}  // namespace motes

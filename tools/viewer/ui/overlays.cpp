#include "tools/viewer/ui/overlays.hpp"

#include <vector>

namespace motes {
namespace {

/// A window of its own, since nothing in the main one can cover the sidebar.
void draw_card(const Ui& ui, const char* id, const Box& box, const auto& draw) {
    ImGui::SetNextWindowPos(im(box.low));
    ImGui::SetNextWindowSize(im(box.size()));
    ImGui::Begin(id, nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoInputs |
                     ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PushClipRect(im(box.low), im(box.high), false);
    ui.fill(box, ui.theme.accent, 8);
    ui.fill(box.inset(Vec2(ceil(ui.scale))), ui.theme.page, 7);
    draw();
    ImGui::PopClipRect();
    ImGui::End();
}

}  // namespace

void draw_keys(const Ui& ui, bool presenting) {
    const std::vector<std::pair<const char*, const char*>> keys{
        {"Space", "play or pause"},
        {"←  →", presenting ? "last or next demo; reveal" : "step back or on"},
        {",  .", "step back or on"},
        {"R", "reset"},
        {"[  ]", "slower, faster"},
        {"↑  ↓", "choose a parameter"},
        {"−  +", "change it"},
        {"Ctrl-click", "type a slider's value"},
        {"P  N", "previous or next preset"},
        {"O", "expected result: beneath, beside, off"},
        {"Drag", "orbit or pan; grab, where a scene can"},
        {"Right-drag", "orbit or pan"},
        {"Shift-drag", "pan"},
        {"Wheel", "zoom"},
        {"A", "forces on a body; click to pick one"},
        {"V", "first view"},
        {"H", "hide or show the panels"},
        {"T", "light or dark"},
        {"F", "full screen"},
        {"C", "copy as a command line"},
        {"S", "save a screenshot"},
        {presenting ? "Page keys" : "G", presenting ? "as ← →, for a clicker" : "gallery"},
        {"?", "show or hide this"},
        {"Q", "quit"}};
    const std::size_t rows = (keys.size() + 1) / 2;
    const double line = ui.line_height(Font::body) + 9 * ui.scale;
    const Vec2 size = min(Vec2{880 * ui.scale, (rows + 3) * line}, ui.size);
    const Box card{round((ui.size - size) / 2), round((ui.size + size) / 2)};
    draw_card(ui, "keys", card, [&] {
        Box inside = card.inset({26 * ui.scale, 0.8 * line});
        ui.text(inside.take_top(1.5 * line).low, "Keys", Font::bold, ui.theme.text);
        for (std::size_t i = 0; i < keys.size(); ++i) {
            const Vec2 at = inside.low + Vec2{i / rows, i % rows} * Vec2{inside.width() / 2, line};
            ui.text(at, keys[i].first, Font::bold, ui.theme.accent);
            ui.text(at + Vec2{100 * ui.scale, 0},
                    ui.elided(keys[i].second, Font::body, inside.width() / 2 - 104 * ui.scale),
                    Font::body, ui.theme.text);
        }
    });
}

void draw_toast(const Ui& ui, const std::string& text) {
    const double wrap = 0.8 * ui.size.x;
    const Vec2 half = ui.measure(text, Font::body, wrap) / 2 + Vec2{16, 10} * ui.scale;
    const Vec2 centre{ui.size.x / 2, ui.size.y - 56 * ui.scale - half.y};
    draw_card(ui, "toast", {round(centre - half), round(centre + half)}, [&] {
        ui.text(centre, text, Font::body, ui.theme.text, {0.5, 0.5}, wrap);
    });
}

void draw_waiting(const Ui& ui, const Box& box) {
    ui.text(box.centre(), "Getting ready…", Font::large, ui.theme.dim, {0.5, 0.5});
}

}  // namespace motes

#include <fmt/format.h>

#include "tools/viewer/play/inspect.hpp"
#include "tools/viewer/ui/panels.hpp"

namespace motes {
namespace {

std::string expected_text(const Readout& readout, const DemoPictures& pictures) {
    if (pictures.expected.picture == nullptr || !pictures.in_step) return "";
    const std::optional<std::string> right = correction(readout, *pictures.expected.picture);
    return right ? "expected " + *right : "";
}

void draw_flush_right(const Ui& ui, const std::string& text, Font font, Colour colour) {
    const double spare = ImGui::GetContentRegionAvail().x - ceil(ui.measure(text, font).x) - 2;
    if (spare > 0) ImGui::SetCursorPosX(ImGui::GetCursorPosX() + static_cast<float>(spare));
    ui.paragraph(text, font, colour);
}

}  // namespace

void draw_heading(const Ui& ui, const std::string& title, const std::string& aside) {
    if (ImGui::GetCursorPosY() > 0) ImGui::Dummy(im(Vec2{1, 5} * ui.scale));
    ui.paragraph(title, Font::bold, ui.theme.text);
    if (!aside.empty()) {
        ImGui::SameLine();
        draw_flush_right(ui, aside, Font::bold, ui.theme.text);
    }
    ImGui::Separator();
}

void draw_readouts(const Ui& ui, const DemoPictures& pictures) {
    if (pictures.main.picture == nullptr) return;
    const Picture& picture = *pictures.main.picture;
    if (const auto& challenge = picture.challenge) {
        draw_heading(ui, "Challenge");
        ui.paragraph(challenge->goal, Font::small, ui.theme.text);
        if (challenge->met) {
            ui.paragraph("✓ Met  " + challenge->progress, Font::bold, ui.theme.good);
        } else if (!challenge->progress.empty()) {
            ui.paragraph(challenge->progress, Font::small, ui.theme.warning);
        }
    }
    if (!picture.readouts.empty()) draw_heading(ui, "Readouts");
    for (const Readout& readout : picture.readouts) {
        const double width =
            ui.measure(readout.name, Font::small).x + ui.measure(readout.value, Font::small).x;
        const bool fits = width + 12 * ui.scale <= ImGui::GetContentRegionAvail().x;
        const std::string expected = expected_text(readout, pictures);
        ui.paragraph(readout.name, Font::small, ui.theme.dim);
        if (fits) ImGui::SameLine();
        draw_flush_right(ui, readout.value, Font::small,
                         expected.empty() ? ui.theme.text : ui.theme.error);
        if (!expected.empty()) draw_flush_right(ui, expected, Font::small, ui.theme.accent);
    }
}

void draw_readout_strip(const Ui& ui, Box& box, const DemoPictures& pictures) {
    if (pictures.main.picture == nullptr) return;
    std::vector<Readout> readouts = pictures.main.picture->readouts;
    if (pictures.main.run != nullptr)
        readouts.insert(readouts.begin(),
                        {"t =", fmt::format("{:.2f} s", pictures.main.run->time())});
    struct Word {
        Vec2 at;
        std::string text;
        Colour colour;
    };
    const double line = ui.line_height(Font::small) + 4 * ui.scale;
    std::vector<Word> words;
    Vec2 next{0, 6 * ui.scale};
    for (const Readout& readout : readouts) {
        const std::string expected = expected_text(readout, pictures);
        const double width = ui.measure(readout.name + readout.value + expected, Font::small).x;
        if (next.x > 0 && next.x + width + 14 * ui.scale > box.width()) next = {0, next.y + line};
        for (Word word :
             {Word{{}, readout.name, ui.theme.dim},
              Word{{}, readout.value, expected.empty() ? ui.theme.text : ui.theme.error},
              Word{{}, expected, ui.theme.accent}}) {
            word.at = next;
            next.x += ui.measure(word.text, Font::small).x + 7 * ui.scale;
            words.push_back(word);
        }
        next.x += 10 * ui.scale;
    }
    const Box strip = box.take_bottom(next.y + line);
    for (const Word& word : words)
        ui.text(strip.low + word.at, word.text, Font::small, word.colour);
}

}  // namespace motes

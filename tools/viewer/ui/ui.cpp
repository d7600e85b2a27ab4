#include "tools/viewer/ui/ui.hpp"

#include <cfloat>

namespace motes {
namespace {

ImU32 ink(Colour colour) {
    return ImGui::ColorConvertFloat4ToU32(im(colour));
}

/// Breaks lines at spaces. ImGui would also break them after a full stop, even a decimal point.
std::string broken(const Ui& ui, std::string text, Font font, double width) {
    std::size_t line = 0;
    std::size_t last_space = 0;
    for (std::size_t i = 0; width > 0 && i <= text.size(); ++i) {
        if (i < text.size() && text[i] != ' ' && text[i] != '\n') continue;
        if (last_space > line && ui.measure(text.substr(line, i - line), font).x > width - 1) {
            text[last_space] = '\n';
            line = last_space + 1;
        }
        if (i < text.size() && text[i] == '\n') line = i + 1;
        last_space = i;
    }
    return text;
}

}  // namespace

Theme Theme::make(bool light) {
    if (light) {
        return {true,          rgb(0xEEF0F3), rgb(0xFFFFFF), rgb(0xD9DDE4), rgb(0x181C23),
                rgb(0x535C6A), palette::blue, rgb(0x007A58), rgb(0x9A6200), rgb(0xBC4300)};
    }
    return {false,         rgb(0x1B1F27), rgb(0x0F1217), rgb(0x2E3542),   rgb(0xE9ECF1),
            rgb(0x9FA8B6), palette::sky,  rgb(0x2FC79B), palette::orange, rgb(0xFF8347)};
}

double Ui::line_height(Font which) const {
    ImGui::PushFont(font(which));
    const double height = ImGui::GetFontSize();
    ImGui::PopFont();
    return height;
}

Vec2 Ui::measure(const std::string& text, Font which, double wrap) const {
    return from_im(font(which)->CalcTextSizeA(static_cast<float>(line_height(which)), FLT_MAX,
                                              static_cast<float>(wrap),
                                              broken(*this, text, which, wrap).c_str()));
}

std::string Ui::elided(std::string text, Font which, double width) const {
    if (measure(text, which).x <= width + 0.5) return text;
    const char* end = text.c_str();
    const auto room = static_cast<float>(width - measure("…", which).x);
    font(which)->CalcTextSizeA(static_cast<float>(line_height(which)), room, 0, text.c_str(),
                               nullptr, &end);
    text.resize(end - text.c_str());
    return text.empty() ? text : text + "…";
}

void Ui::text(Vec2 at, const std::string& text, Font which, Colour colour, Vec2 anchor,
              double wrap) const {
    ImGui::GetWindowDrawList()->AddText(font(which), static_cast<float>(line_height(which)),
                                        im(round(at - anchor * measure(text, which, wrap))),
                                        ink(colour), broken(*this, text, which, wrap).c_str(),
                                        nullptr, static_cast<float>(wrap));
}

void Ui::upright_text(Vec2 at, const std::string& words, Font which, Colour colour) const {
    // Drawn level in mid-screen, where none of it is clipped, and then turned into place.
    const Vec2 middle = round(size / 2);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const int first = list.VtxBuffer.Size;
    text(middle, words, which, colour, {0.5, 0.5});
    for (int i = first; i < list.VtxBuffer.Size; ++i) {
        const Vec2 offset = from_im(list.VtxBuffer[i].pos) - middle;
        list.VtxBuffer[i].pos = im(round(at) + Vec2{offset.y, -offset.x});
    }
}

void Ui::paragraph(const std::string& text, Font which, Colour colour) const {
    ImGui::PushFont(font(which));
    ImGui::PushStyleColor(ImGuiCol_Text, im(colour));
    ImGui::PushTextWrapPos(0);
    ImGui::TextUnformatted(broken(*this, text, which, ImGui::GetContentRegionAvail().x).c_str());
    ImGui::PopTextWrapPos();
    ImGui::PopStyleColor();
    ImGui::PopFont();
}

void Ui::fill(const Box& box, Colour colour, double rounding) const {
    ImGui::GetWindowDrawList()->AddRectFilled(im(box.low), im(box.high), ink(colour),
                                              static_cast<float>(rounding * scale));
}

void Ui::line(Vec2 from, Vec2 to, Colour colour, double width) const {
    ImGui::GetWindowDrawList()->AddLine(im(from), im(to), ink(colour),
                                        static_cast<float>(width * scale));
}

void Ui::disc(Vec2 centre, double radius, Colour colour) const {
    ImGui::GetWindowDrawList()->AddCircleFilled(im(centre), static_cast<float>(radius * scale),
                                                ink(colour));
}

bool Ui::button(const Box& box, const char* label, const char* tip) const {
    ImGui::SetCursorScreenPos(im(box.low));
    const bool pressed = ImGui::Button(label, im(box.size()));
    if (tip != nullptr && ImGui::IsItemHovered()) ImGui::SetTooltip("%s", tip);
    return pressed;
}

PixelArea Ui::pixels(const Box& box) const {
    const glm::ivec2 low = round(Vec2{box.low.x, size.y - box.high.y} * ratio);
    const glm::ivec2 extent = max(round(box.size() * ratio), Vec2{1, 1});
    return {low.x, low.y, extent.x, extent.y};
}

void Ui::clear(const Box& box, Colour colour) const {
    if (renderer != nullptr) clear_area(pixels(box), colour);
}

}  // namespace motes

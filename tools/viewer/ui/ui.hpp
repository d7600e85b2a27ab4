// What every panel draws with: the theme, the type, and a few strokes. Lengths are in the units
// of the mouse, and a panel's own are multiplied by `scale`.
#pragma once

#include <imgui.h>

#include <array>
#include <string>

#include "framework/draw/box.hpp"
#include "framework/draw/renderer.hpp"

namespace motes {

struct Theme {
    bool light = false;
    Colour page;
    Colour stage;
    Colour control;
    Colour text;
    Colour dim;
    Colour accent;
    Colour good;
    Colour warning;
    Colour error;

    static Theme make(bool light);
    Colour legible(Colour colour) const { return Style{.light = light}.legible(colour); }
};

enum class Font { body, small, bold, large, code };

inline ImVec2 im(Vec2 point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}
inline ImVec4 im(Colour colour) {
    return {colour.red, colour.green, colour.blue, colour.alpha};
}
inline Vec2 from_im(ImVec2 point) {
    return {point.x, point.y};
}

struct Ui {
    Theme theme;
    Vec2 size;
    double scale = 1;
    double ratio = 1;  ///< Real pixels in a unit.
    std::array<ImFont*, 5> fonts{};
    Renderer* renderer = nullptr;  ///< Null in a pass that only works out the layout.

    ImFont* font(Font which) const { return fonts.at(static_cast<std::size_t>(which)); }
    double line_height(Font which) const;
    /// `wrap` is the width at which lines break; 0 for none.
    Vec2 measure(const std::string& text, Font which, double wrap = 0) const;
    /// Cut short, with an ellipsis, to fit `width`.
    std::string elided(std::string text, Font which, double width) const;

    /// `anchor` is the part of the text that lies at `at`, from its top left (0, 0) to (1, 1).
    void text(Vec2 at, const std::string& text, Font which, Colour colour, Vec2 anchor = {},
              double wrap = 0) const;
    /// Reads upwards, centred on `at`.
    void upright_text(Vec2 at, const std::string& text, Font which, Colour colour) const;
    /// Wrapped text at ImGui's cursor.
    void paragraph(const std::string& text, Font which, Colour colour) const;
    void fill(const Box& box, Colour colour, double rounding = 0) const;
    void line(Vec2 from, Vec2 to, Colour colour, double width = 1) const;
    void disc(Vec2 centre, double radius, Colour colour) const;
    bool button(const Box& box, const char* label, const char* tip = nullptr) const;

    PixelArea pixels(const Box& box) const;
    /// Fills a box at once, beneath all that ImGui will draw, and confines the renderer to it.
    void clear(const Box& box, Colour colour) const;
};

}  // namespace motes

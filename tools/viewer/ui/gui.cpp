#include "tools/viewer/ui/gui.hpp"

#include <SDL.h>
#include <imgui_impl_opengl3.h>
#if __has_include(<imgui_impl_sdl2.h>)
#include <imgui_impl_sdl2.h>
#else
#include <imgui_impl_sdl.h>
#endif

#include "framework/errors.hpp"
#include "tools/viewer/ui/fonts.hpp"

namespace motes {
namespace {

void apply_style(const Theme& theme, double scale) {
    ImGuiStyle style;
    style.WindowPadding = {8, 8};
    style.FramePadding = {8, 4};
    style.ItemSpacing = {8, 5};
    style.FrameRounding = style.GrabRounding = style.PopupRounding = 4;
    style.ScrollbarSize = style.GrabMinSize = 10;
    style.WindowBorderSize = 0;
    style.ScaleAllSizes(static_cast<float>(scale));
    const auto paint = [&style](Colour colour, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) style.Colors[part] = im(colour);
    };
    paint(theme.text, {ImGuiCol_Text});
    paint(theme.dim, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabHovered});
    paint(theme.page, {ImGuiCol_PopupBg, ImGuiCol_WindowBg});
    paint({0, 0, 0, 0}, {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg});
    paint(theme.control, {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_Border,
                          ImGuiCol_Separator, ImGuiCol_ScrollbarGrab});
    paint(blend(theme.control, theme.accent, 0.2),
          {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered,
           ImGuiCol_ButtonActive, ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive});
    // Faint, since a slider's digits are drawn over its handle.
    paint(theme.accent.faded(0.3),
          {ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_TextSelectedBg});
    paint(theme.accent, {ImGuiCol_CheckMark, ImGuiCol_ScrollbarGrabActive});
    ImGui::GetStyle() = style;
}

}  // namespace

double fitting_scale(Vec2 size) {
    return std::max(0.75, floor(8 * std::min(size.x / 1280, size.y / 720)) / 8);
}

Gui::Gui(const Window* window, double scale, double pixel_ratio)
    : context_(ImGui::CreateContext(), ImGui::DestroyContext),
      has_window_(window != nullptr),
      ui_{.scale = scale, .ratio = pixel_ratio, .fonts = load_fonts(scale * pixel_ratio)} {
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.FontGlobalScale = static_cast<float>(1 / pixel_ratio);
    if (!ImGui_ImplOpenGL3_Init("#version 330 core")) {
        throw SetupError("no OpenGL: Dear ImGui cannot load it (on Debian, install libgl1)");
    }
    if (has_window_) ImGui_ImplSDL2_InitForOpenGL(window->handle(), window->context());
}

Gui::~Gui() {
    if (has_window_) ImGui_ImplSDL2_Shutdown();
    ImGui_ImplOpenGL3_Shutdown();
}

bool Gui::suits(double scale, double pixel_ratio) const {
    return ui_.scale == scale && ui_.ratio == pixel_ratio;
}

void Gui::take(const SDL_Event& event) const {
    // Tab would turn a slider into a text box, which then swallows every shortcut.
    const bool tab = event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_TAB;
    if (has_window_ && !tab) ImGui_ImplSDL2_ProcessEvent(&event);
}

void Gui::frame(Vec2 size, bool light, Renderer* renderer, const std::function<void(Ui&)>& draw) {
    ui_.theme = Theme::make(light);
    ui_.size = size;
    ui_.renderer = renderer;
    apply_style(ui_.theme, ui_.scale);
    ImGui_ImplOpenGL3_NewFrame();
    if (has_window_) ImGui_ImplSDL2_NewFrame();
#if IMGUI_VERSION_NUM < 18700
    // This backend asks for the global position, which SDL does not update when a remote desktop
    // places the pointer during a drag.
    if (int x = 0, y = 0; has_window_ && SDL_GetMouseState(&x, &y) != 0) {
        ImGui::GetIO().MousePos = im(Vec2(x, y));
    }
#endif
    ImGui::GetIO().DisplaySize = im(size);
    ImGui::GetIO().DisplayFramebufferScale = im(Vec2(ui_.ratio));
    ImGui::NewFrame();

    const Box screen{{}, size};
    ui_.clear(screen, ui_.theme.page);
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(im(size));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::Begin("screen", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                     ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                     ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar();
    draw(ui_);
    ImGui::End();
    ImGui::Render();
    if (renderer == nullptr) return;
    begin_area(ui_.pixels(screen));
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace motes

#include "tools/viewer/app/slides.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "framework/errors.hpp"
#include "tools/markdown/lecture.hpp"
#include "tools/sketch/sketchbook.hpp"
#include "tools/viewer/ui/panels.hpp"

namespace motes {

Slides::Slides(const Assignment& assignment, const DemoRequest& request)
    : lecture_title_(assignment.title) {
    // A demo that the command itself spells out comes first.
    if (!(request.preset + request.from + request.mistake + request.failure).empty() ||
        !request.set.empty()) {
        slides_.push_back({.request = request, .heading = assignment.title, .number = 1});
    }
    std::size_t number = slides_.size();
    for (const LectureStep& step : lecture_steps(assignment)) {
        Slide slide{request_from_words(step.arguments), step.heading};
        DemoRequest& asked = slide.request;
        if (asked.present || (asked.assignment + asked.sketch).empty()) continue;
        asked.present = true;
        if (!asked.sketch.empty())
            asked.sketch = Sketchbook(assignment.root).own_or_example(asked.sketch);
        asked.reference |= request.reference &&
                           (asked.from + asked.mistake + asked.failure + asked.sketch).empty();
        if (asked.assignment == assignment.number() && asked.mistake.empty()) {
            slide.about = assignment.preset(asked.preset).about;
        }
        slide.number = ++number;
        if (!step.question.empty()) {
            slides_.push_back({slide.request, "", step.question, "", number});
        }
        slide.answer = step.answer;
        slides_.push_back(std::move(slide));
    }
    if (slides_.empty()) throw InputError(assignment.lecture("") + " has no demo to present");
    position_ = std::min<std::size_t>(request.slide.value_or(0), slides_.size() - 1);
}

bool Slides::move(int direction) {
    if (direction < 0 ? position_ == 0 : position_ + 1 == slides_.size()) return false;
    const bool reveals = direction > 0 && holds_result();
    position_ += direction;
    return !reveals;
}

std::string Slides::title() const {
    return fmt::format("{} of {}{}", slides_[position_].number, slides_.back().number,
                       holds_result() ? ", predict" : "");
}

void Slides::draw(const Ui& ui, Box& box) const {
    const Slide& slide = slides_[position_];
    Box header = box.take_top(42 * ui.scale).inset({14 * ui.scale, 0});
    const std::string place =
        fmt::format("{} / {}  ·  {}", slide.number, slides_.back().number, lecture_title_);
    const std::string shown = ui.elided(place, Font::small, 0.3 * header.width());
    const Box corner = header.take_right(ui.measure(shown, Font::small).x + 16 * ui.scale);
    ui.text({corner.high.x, corner.high.y - 4 * ui.scale}, shown, Font::small, ui.theme.dim,
            {1, 1});
    ui.text({header.low.x, header.high.y}, ui.elided(slide.heading, Font::large, header.width()),
            Font::large, ui.theme.text, {0, 1});
    header.take_left(ui.measure(slide.heading, Font::large).x + 14 * ui.scale);
    ui.text({header.low.x, header.high.y - 3 * ui.scale},
            ui.elided(slide.about, Font::body, header.width()), Font::body, ui.theme.text, {0, 1});

    if (holds_result()) {
        const Box page = box.inset({0.09 * box.width(), 20 * ui.scale});
        const bool fits =
            ui.measure(slide.question, Font::large, page.width()).y < 0.7 * page.height();
        const Font font = fits ? Font::large : Font::body;
        const double top = page.centre().y - ui.measure(slide.question, font, page.width()).y / 2;
        ui.text({page.low.x, top - 14 * ui.scale}, "Predict", Font::large, ui.theme.accent, {0, 1});
        ui.text({page.low.x, top}, slide.question, font, ui.theme.text, {}, page.width());
        ui.text(page.high, "→ reveals", Font::body, ui.theme.dim, {1, 1});
    } else if (!slide.answer.empty()) {
        Box inside = box.inset({14 * ui.scale, 6 * ui.scale});
        draw_notice(ui, inside, {Notice::Tone::good, "Answer", slide.answer});
        box.low.y = inside.low.y - floor(9 * ui.scale);
    }
}

}  // namespace motes

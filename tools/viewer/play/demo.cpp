#include "tools/viewer/play/demo.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "autograder/mark/answer_key.hpp"
#include "framework/errors.hpp"
#include "framework/parallel.hpp"
#include "tools/viewer/play/failure_picture.hpp"
#include "tools/viewer/play/machine_fit.hpp"
#include "tools/viewer/record/replay.hpp"

namespace motes {
namespace {

constexpr std::size_t timeline_budget = 128U << 20U;  // bytes, for each of the two runs
constexpr std::array overlay_names{"ghost", "beside", "off"};

std::string camera_text(const Camera& camera) {
    if (camera == Camera{}) return "";
    return fmt::format("{:.4g},{:.5g},{:.5g},{:.5g},{:.4g},{:.4g}", camera.zoom, camera.pan.x,
                       camera.pan.y, camera.pan.z, camera.turn, camera.tilt);
}

bool asks_for_a_scene(const DemoRequest& request) {
    return !(request.preset + request.csv + request.record).empty() || !request.set.empty() ||
           request.steps;
}

}  // namespace

const Preset& requested_preset(const LoadedAssignment& loaded, const DemoRequest& request) {
    const std::string mistaken =
        request.mistake.empty() ? "" : loaded.mistake(request.mistake).preset;
    return loaded.assignment().preset(request.preset.empty() ? mistaken : request.preset);
}

Demo::Demo(std::shared_ptr<LoadedAssignment> loaded, DemoRequest request, Link& link, Needs needs)
    : speed(request.speed.value_or(1)),
      loaded_(std::move(loaded)),
      request_(std::move(request)),
      link_(link),
      needs_(needs),
      preset_(&requested_preset(*loaded_, request_)),
      scene_(loaded_->scene(*preset_)),
      chosen_(request_.choices()) {
    if (!is_sketch()) validate(choices(), parameters());
    const auto numbers = parse_camera(request_.camera);
    camera = {{numbers[1], numbers[2], numbers[3]}, numbers[0], numbers[4], numbers[5]};
    for (std::size_t i = 0; i < overlay_names.size(); ++i) {
        if (request_.overlay == overlay_names.at(i)) overlay_ = static_cast<Overlay>(i);
    }

    fit_counts();
    if (request_.reference) {
        subject_ = Subject::reference;
    } else if (!request_.mistake.empty()) {
        mistake_ = loaded_->mistake(request_.mistake);
        if (mistake_->as_case && !asks_for_a_scene(request_)) {
            subject_ = Subject::failure;
            failure_picture_ = failure_picture(loaded_->judge().key().failing_case(*mistake_));
        } else {
            subject_ = Subject::mistake;
            if (assignment().has_solution()) adopt(loaded_->build_known(mistake_->sources));
        }
    } else {
        watch_files();
    }
    if (playback_.answer() == nullptr) recast(nullptr);
    if (!is_sketch()) refuse_what_cannot_run();
    if (needs_.live && request_.steps) playback_.seek(static_cast<int>(*request_.steps));
    if (needs_.live && !request_.steps) playback_.play();
}

Demo::~Demo() {
    playback_ = {};
    unload(std::move(module_), build_);
    announce(nullptr);
}

void Demo::refuse_what_cannot_run() const {
    for (const Run* run : {playback_.expected(), playback_.answer()}) {
        if (run == nullptr || !run->trouble()) continue;
        if (run->trouble()->kind == Trouble::Kind::bad_input)
            throw InputError(run->trouble()->text);
        if (run->trouble()->kind == Trouble::Kind::bad_setup)
            throw SetupError(run->trouble()->text);
    }
    const bool lacking = (subject_ == Subject::reference && !expected_recording_) ||
                         (subject_ == Subject::mistake && !answer_recording_);
    if (lacking && !assignment().has_solution()) {
        throw InputError(
            "this copy of the course has no solutions, only recordings of the presets, the known "
            "mistakes and the lectures' demos, and none of those has these settings. " +
            way_out());
    }
}

Choices Demo::with_preset(Choices chosen) const {
    chosen.insert(preset_->choices.begin(), preset_->choices.end());
    chosen.insert(fitted_.begin(), fitted_.end());
    return chosen;
}

std::string Demo::value_of(const Parameter& parameter) const {
    const Choices all = choices();
    return all.contains(parameter.key) ? all.at(parameter.key) : parameter.initial;
}

std::unique_ptr<Run> Demo::make_run(const SceneType& type, std::shared_ptr<const Module> module,
                                    bool suspect, const Choices& chosen) const {
    return std::make_unique<Run>(type, Setup{with_preset(chosen), std::move(module)}, link_,
                                 Run::Options{suspect, needs_.live ? timeline_budget : 0});
}

void Demo::fit_counts() {
    fitted_.clear();
    const auto fits = [](const Parameter& parameter) { return parameter.range.fits_machine; };
    if (!needs_.fits_counts || std::none_of(parameters().begin(), parameters().end(), fits)) return;
    // A recording is of the usual count. One of a GPU scene looks the same at any.
    const bool runs_own_code = !request_.reference && request_.mistake.empty();
    if (assignment().has_solution() || (!scene_.copy && runs_own_code))
        fitted_ = fitted_counts(scene_, preset_->choices, drawing_speed(), thread_count());
}

bool Demo::wants_expected(const Run* answer) const {
    if (answer == nullptr || answer->trouble() || !module_) return true;
    return overlay_ ? overlay_ != Overlay::off || !needs_.live : !has_full_marks_;
}

void Demo::settle_expected() {
    // Starting again would only hide the trouble of an answer that was running alone.
    const Run* answer = playback_.answer();
    if (is_sketch() || answer == nullptr || answer->trouble() ||
        wants_expected(answer) != is_alone_)
        return;
    if (is_alone_) return restart();
    is_alone_ = true;
    expected_recording_.reset();
    playback_.drop_expected();
}

void Demo::recast(std::unique_ptr<Run> answer) {
    playback_ = {};  // Frees the old scenes before the new ones are made.
    if (subject_ == Subject::failure) return;
    RunPair runs{answer || !module_ ? std::move(answer) : make_run(scene_, module_, true, chosen_)};
    is_alone_ = !wants_expected(runs.answer.get());
    expected_recording_.reset();
    if (!is_alone_ && assignment().has_solution()) {
        runs.expected = make_run(scene_, loaded_->reference(), false, chosen_);
    } else if (!is_alone_ && !is_sketch()) {
        Choices recorded = chosen_;
        recorded.insert(preset_->choices.begin(), preset_->choices.end());
        runs.recording = expected_recording_ = find_recording(assignment(), scene_, recorded, "");
        if (expected_recording_)
            runs.expected = make_run(replay(expected_recording_), {}, false, {});
        if (mistake_)
            answer_recording_ = find_recording(assignment(), scene_, recorded, mistake_->id);
        if (answer_recording_) {
            runs.answer = make_run(replay(answer_recording_), {}, false, {});
            runs.recording = answer_recording_;
            runs.answer_is_recorded = true;
        }
    }
    playback_ = Playback(std::move(runs));
    if (arrows_ && playback_.lead() != nullptr) playback_.lead()->annotate(&*arrows_);
}

void Demo::advance(double seconds) {
    // The compiler needs the processor more than a picture that it is about to replace.
    constexpr double longest_hold = 0.4;
    held_for_ = checker_ && checker_->is_compiling() ? held_for_ + seconds : 0;
    if (held_for_ > 0 && held_for_ < longest_hold) return;
    if (pointer.held && !playback_.playing()) playback_.play();
    if (std::exchange(is_picking, false) && arrows_ && pointer.over &&
        playback_.lead() != nullptr) {
        arrows_->pick(pointer);
        playback_.lead()->annotate(&*arrows_);
    }
    // After a stall the simulation carries on from where it was, and does not rush.
    const double kept = std::min(seconds, 0.15);
    const double managed = kept - playback_.advance(kept * speed, pointer) / speed;
    if (seconds > 0) pace_ += (managed / seconds - pace_) * kept;
    if (!playback_.playing()) pace_ = 1;
}

bool Demo::toggle_arrows() {
    Run* lead = playback_.lead();
    const bool shows = !arrows_ && lead != nullptr && lead->has_forces();
    for (Run* run : {playback_.answer(), playback_.expected()}) {
        if (run != nullptr) run->annotate(nullptr);
    }
    const bool had = std::exchange(arrows_, std::nullopt).has_value();
    if (shows) lead->annotate(&arrows_.emplace());
    if (shows && pointer.over) arrows_->pick(pointer);
    return shows || had;
}

void Demo::restart(std::unique_ptr<Run> answer) {
    const bool playing = playback_.playing();
    const bool finished = playback_.step() > 0 && playback_.finished();
    // A new answer, or a new step, may take longer to finish than the old one did.
    const double moment = playback_.goal().value_or(playback_.time() * (finished ? 2 : 1));
    recast(std::move(answer));
    if (playing) playback_.play();
    if (!playing && moment > 0) playback_.hurry_to(moment);
}

void Demo::reset() {
    const bool playing = playback_.playing();
    recast(nullptr);
    if (playing) playback_.play();
}

void Demo::toggle_playing() {
    if (playback_.playing()) return playback_.pause();
    if (playback_.finished()) reset();
    playback_.play();
}

bool Demo::is_only_recorded() const {
    return !assignment().has_solution() &&
           (subject_ == Subject::reference || subject_ == Subject::mistake);
}

void Demo::choose(const Parameter& parameter, const std::string& text) {
    parameter.parse(text);
    if (text == value_of(parameter) || is_only_recorded()) return;
    chosen_.erase(parameter.key);
    if (text != value_of(parameter)) chosen_[parameter.key] = text;
    if (parameter.change == Change::live) return playback_.retune(choices());
    restart();
}

void Demo::choose_preset(const std::string& name) {
    const Preset& wanted = assignment().preset(name);
    validate(wanted.choices, loaded_->scene(wanted).parameters);
    scene_ = loaded_->scene(wanted);
    preset_ = &wanted;
    chosen_.clear();
    fit_counts();
    if (arrows_) arrows_.emplace();
    camera = {};
    selected_parameter = 0;
    crowded_ = false;
    recast(nullptr);
    playback_.play();
}

void Demo::next_overlay() {
    const DemoPictures now = pictures();
    const bool ghost_is_possible =
        scene_.copy && !now.main.filmed && !(expected_recording_ && expected_recording_->filmed);
    if (overlay_ == Overlay::off || is_alone_) {
        overlay_ = ghost_is_possible ? Overlay::ghost : Overlay::beside;
    } else {
        overlay_ = now.beside ? Overlay::off : Overlay::beside;
    }
    settle_expected();
}

DemoRequest Demo::request() const {
    DemoRequest now{.assignment = is_sketch() ? "" : assignment().number(),
                    .sketch = request_.sketch,
                    .from = request_.from,
                    .reference = request_.reference,
                    .mistake = request_.mistake,
                    .failure = request_.failure};
    const bool replaces_a_case = subject_ == Subject::mistake && mistake_->as_case;
    if (replaces_a_case || preset_ != &assignment().preset(mistake_ ? mistake_->preset : "")) {
        now.preset = preset_->name;
    }
    Choices set = chosen_;
    set.insert(fitted_.begin(), fitted_.end());
    for (const auto& [key, text] : set) now.set.push_back(fmt::format("{}={}", key, text));
    if (!playback_.playing() && subject_ != Subject::failure) now.steps = playback_.step();
    if (speed != 1) now.speed = speed;
    now.camera = camera_text(camera);
    if (overlay_) now.overlay = overlay_names.at(static_cast<std::size_t>(*overlay_));
    return now;
}

}  // namespace motes

// What a Demo shows, and what it has to say about it.
#include <fmt/format.h>

#include <algorithm>

#include "autograder/compile/compiler_messages.hpp"
#include "autograder/diagnose/unwritten.hpp"
#include "autograder/report.hpp"
#include "autograder/text/encoding.hpp"
#include "autograder/text/strings.hpp"
#include "tools/viewer/play/demo.hpp"
#include "tools/viewer/play/inspect.hpp"
#include "tools/viewer/record/recording.hpp"

namespace motes {
namespace {

using Tone = Notice::Tone;

Showing showing(Run* run, const Recording* recording, const std::string& caption) {
    const Picture* picture = run != nullptr ? run->picture() : nullptr;
    return {picture, run, caption, recording != nullptr && recording->filmed};
}

const TaskResult* task_result(const SaveChecker* checker, const std::string& id) {
    if (checker == nullptr || !checker->verdict()) return nullptr;
    for (const TaskResult& task : checker->verdict()->tasks) {
        if (task.id == id) return &task;
    }
    return nullptr;
}

std::string with_reading(const std::string& hint, const std::string& lecture) {
    return fmt::format("{}  Read {}", trim(replace_all(hint, "\n", " ")), lecture);
}

/// Of the task whose failure is shown, or else of the first that no known mistake explains.
std::optional<Notice> slip_notice(const SaveChecker* checker, const std::string& failure) {
    if (checker == nullptr || !checker->has_score() || !checker->verdict()) return std::nullopt;
    for (const TaskResult& task : checker->verdict()->tasks) {
        if (task.slips.empty() || (failure.empty() ? task.mistake.has_value() : task.id != failure))
            continue;
        std::vector<std::string> lines;
        for (const Slip& slip : task.slips) {
            lines.emplace_back(marked_code(slip));
            if (ends_its_kind(slip, task.slips)) lines.push_back(slip.hint);
        }
        return Notice{Tone::warning, task.id + ". " + slips_heading(task), join(lines, "\n"), true};
    }
    return std::nullopt;
}

}  // namespace

DemoPictures Demo::pictures() {
    if (failure_picture_) return {{&*failure_picture_}};
    if (is_sketch()) return {showing(playback_.answer(), nullptr, "")};
    const bool alone = subject_ == Subject::reference;
    DemoPictures pictures{
        showing(playback_.answer(), answer_recording_.get(), mistake_ ? "Mistake" : "Yours"),
        showing(playback_.expected(), expected_recording_.get(), alone ? "" : "Expected")};
    if (playback_.lead() != playback_.answer()) return {pictures.expected};
    if (pictures.expected.picture == nullptr || overlay_ == Overlay::off) return {pictures.main};

    const auto step_shown = [this](const std::shared_ptr<const Recording>& recording) {
        return recording ? recording->frame_step(playback_.step()) : playback_.step();
    };
    pictures.in_step = step_shown(expected_recording_) == step_shown(answer_recording_);
    if (!pictures.in_step && !playback_.playing()) {
        pictures.expected.caption += fmt::format(", at step {}", step_shown(expected_recording_));
    }
    pictures.in_step = pictures.in_step && (fitted_.empty() || !expected_recording_);
    // Once crowded, always: a layout that flipped to and fro would be worse than either.
    crowded_ = crowded_ || hides_a_ghost(*pictures.expected.picture);
    const bool must =
        !scene_.copy || pictures.main.filmed || pictures.expected.filmed || !pictures.in_step;
    pictures.beside = must || (overlay_ ? overlay_ == Overlay::beside : crowded_);
    return pictures;
}

std::optional<Notice> Demo::failure_notice() const {
    const TaskResult* task = task_result(checker(), request_.failure);
    if (mistake_) return std::nullopt;
    if (task == nullptr) return Notice{Tone::plain, fmt::format("Checking {}…", request_.failure)};
    switch (task->status) {
        case Status::passed:
            return Notice{Tone::good, task->id + " passes", "There is no failing case to show."};
        case Status::not_started:
            return Notice{Tone::warning, task->id + " is not started", "Read " + task->lecture};
        case Status::compile_error:
            return Notice{Tone::error, "Your code does not compile", task->message, true};
        case Status::failed:
            if (!task->mistake || !task->trace.empty()) {
                return Notice{Tone::warning, task->id + " fails", task->message, true};
            }
            return Notice{Tone::warning, task->id + " fails",
                          with_reading(task->mistake->hint, task->mistake->lecture)};
        default:
            return Notice{Tone::error, task->id + " does not return", task->message};
    }
}

std::optional<std::string> Demo::why_idle(const std::string& function) const {
    const auto source = build_.sources.find(assignment().name() + ".cpp");
    if (source == build_.sources.end()) return "";
    return why_unwritten(assignment(), loaded_->builder().precompiled().header(), source->second,
                         function);
}

std::optional<Notice> Demo::obstacle() const {
    if (subject_ == Subject::failure) {
        const TaskResult* task = task_result(checker(), request_.failure);
        const bool ran =
            task == nullptr || task->status == Status::passed || task->status == Status::failed;
        return ran ? std::nullopt : failure_notice();
    }
    if (rejection_) return rejection_;
    const Run* run = playback_.answer();
    if (run != nullptr && run->trouble() && run->trouble()->kind == Trouble::Kind::unstarted) {
        if (build_.broken.contains(run->trouble()->text))
            return Notice{Tone::error, "Your code does not compile", build_.errors, true};
        const std::string& function = run->trouble()->text;
        if (is_sketch())
            return Notice{Tone::warning,
                          fmt::format("Waiting for {}, which is not started", function)};
        const std::string why = why_idle(function).value_or(
            signature_advice(assignment(), loaded_->builder().precompiled().header(), function));
        if (!why.empty()) return Notice{Tone::warning, function + " does not run", why, true};
        const bool shows_expected = playback_.lead() != run;
        return Notice{Tone::warning,
                      fmt::format("Waiting for {}, which is not started", run->trouble()->text),
                      shows_expected ? "Until then, this is the expected result." : ""};
    }
    for (const Run* stopped : {run, static_cast<const Run*>(playback_.expected())}) {
        if (stopped == nullptr || !stopped->trouble()) continue;
        const char* whose = stopped == run && !mistake_ ? "Your code" : "The demo";
        return Notice{Tone::error, fmt::format("{} stopped at step {}", whose, stopped->step()),
                      shader_errors_text(stopped->trouble()->text,
                                         stopped == run ? build_.sources : Sources{}),
                      true};
    }
    if (answer_recording_ && !answer_recording_->trouble.empty() &&
        playback_.step() >= answer_recording_->last_step()) {
        return Notice{Tone::error, "The demo stopped here", answer_recording_->trouble, true};
    }
    return std::nullopt;
}

std::optional<Notice> Demo::compile_notice() const {
    const std::optional<Notice> worse = obstacle();
    if (build_.errors.empty() || rejection_ || (worse && worse->text == build_.errors))
        return std::nullopt;
    return Notice{Tone::error, "Part of your code does not compile, so this runs without it",
                  printable(build_.errors), true};
}

std::string Demo::way_out() const {
    const std::string page = "site/lectures/" + assignment().id + ".html";
    const bool is_live_there = exists(assignment().root / "site/live" / assignment().id);
    const std::string own =
        fmt::format("./motes demo {} runs your own code with any settings.", assignment().number());
    if (!is_live_there) return is_only_recorded() ? own : "";
    return fmt::format("It runs live in your browser: open {}.{}", page,
                       is_only_recorded() ? ' ' + own : "");
}

std::optional<Notice> Demo::overlay_notice() const {
    if (assignment().has_solution() || subject_ == Subject::failure || is_sketch() || is_alone_)
        return std::nullopt;
    const Run* answer = playback_.answer();
    const bool has_ended =
        expected_recording_ && playback_.step() >= expected_recording_->last_step();
    if (is_only_recorded() || (has_ended && (answer == nullptr || answer->trouble()))) {
        if (request_.figure) return std::nullopt;
        return Notice{Tone::plain, has_ended ? "The recording has ended" : "This is a recording",
                      way_out()};
    }
    const std::string reason =
        expected_recording_ ? playback_.departure() : "a parameter has changed";
    if (reason.empty() || (overlay_ == Overlay::off && module_)) return std::nullopt;
    return Notice{Tone::plain, "The expected result is hidden",
                  fmt::format("This copy of the course has only a recording of it, and {}. {}",
                              reason, way_out())};
}

std::vector<Notice> Demo::notices() const {
    std::vector<Notice> all;
    if (standing_in_ && !request_.figure && !request_.present) {
        const auto file = assignment().student_path(assignment().tasks.at(0).file);
        all.push_back({Tone::plain, "This is the reference solution",
                       fmt::format("Save {} to see yours.",
                                   file.lexically_relative(assignment().root).string())});
    }
    if (is_sketch() && checker_->busy() && !module_) all.push_back({Tone::plain, "Compiling…"});
    if (mistake_) {
        all.push_back({Tone::warning, fmt::format("{} in {}", mistake_->id, mistake_->task),
                       with_reading(mistake_->hint, assignment().lecture(mistake_->section))});
    }
    if (checker_ && !checker_->fault().empty()) {
        all.push_back({Tone::error,
                       is_sketch() ? "Your sketch cannot be run" : "Your files cannot be checked",
                       checker_->fault()});
    }
    for (const auto& notice :
         {subject_ == Subject::failure ? failure_notice() : obstacle(),
          slip_notice(checker(), request_.failure), compile_notice(), overlay_notice()}) {
        if (notice) all.push_back(*notice);
    }
    if (!playback_.playing() && playback_.has_blown_up()) {
        all.push_back({Tone::warning, "The simulation blew up",
                       fmt::format("By step {} its numbers are not finite, or are far out of view.",
                                   playback_.step())});
    }
    return all;
}

}  // namespace motes

// One demo as the user has it: whose code runs, on which preset and parameters, seen from where.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "framework/draw/camera.hpp"
#include "tools/viewer/play/playback.hpp"
#include "tools/viewer/play/save_checker.hpp"
#include "tools/viewer/request/request.hpp"

namespace motes {

struct Notice {
    enum class Tone { plain, good, warning, error };

    Tone tone = Tone::plain;
    std::string title;
    std::string text;
    bool is_code = false;
};

enum class Overlay { ghost, beside, off };

/// One result, ready to draw.
struct Showing {
    const Picture* picture = nullptr;
    Run* run = nullptr;
    std::string caption;
    bool filmed = false;  ///< It is a frame of film, which the camera cannot move.
};

/// Valid until the demo next changes.
struct DemoPictures {
    Showing main;
    Showing expected;  ///< Has no picture when there is nothing to compare with.
    bool beside = false;
    bool in_step = true;  ///< Both are of the same moment.
};

class Demo {
public:
    enum class Subject { student, reference, mistake, failure };

    struct Needs {
        bool live = true;  ///< Otherwise it waits for the compiler, and keeps no timeline.
        bool verdict = true;
        bool fits_counts = false;  ///< To this machine, which needs a current OpenGL context.
    };

    /// Throws InputError for an unknown mistake or key, or a value that the scene refuses.
    /// A GPU scene needs a current OpenGL context.
    Demo(std::shared_ptr<LoadedAssignment> loaded, DemoRequest request, Link& link, Needs needs);
    Demo(const Demo&) = delete;
    Demo& operator=(const Demo&) = delete;
    ~Demo();

    /// Takes in saves and verdicts. True if there is something new to show.
    bool poll();

    /// Throws InputError for a bad value.
    void choose(const Parameter& parameter, const std::string& text);
    void choose_preset(const std::string& name);
    void reset();
    /// Plays from the start if it has finished.
    void toggle_playing();
    void next_overlay();
    /// Shows or hides the arrows of the body nearest the pointer. False if the scene has no forces.
    bool toggle_arrows();
    /// Moves on by `seconds` of real time.
    void advance(double seconds);

    DemoPictures pictures();
    std::vector<Notice> notices() const;
    /// What kept the answer from running to this step, if anything did.
    std::optional<Notice> obstacle() const;
    /// What why_unwritten() says of a function of the running answer.
    std::optional<std::string> why_idle(const std::string& function) const;
    /// The errors in functions that the scene is doing without.
    std::optional<Notice> compile_notice() const;
    /// What would open it again as it is now.
    DemoRequest request() const;

    const Assignment& assignment() const { return loaded_->assignment(); }
    bool is_sketch() const { return loaded_->is_sketch(); }
    const Preset& preset() const { return *preset_; }
    const std::vector<Parameter>& parameters() const { return scene_.parameters; }
    std::string value_of(const Parameter& parameter) const;
    /// The share of its speed that it has lately kept up.
    double pace() const { return pace_; }
    Subject subject() const { return subject_; }
    /// It plays a recording, which no parameter can change.
    bool is_only_recorded() const;
    /// Null unless a student's files are being run.
    const SaveChecker* checker() const;
    Playback& playback() { return playback_; }
    const Playback& playback() const { return playback_; }

    Camera camera;
    double speed = 1;
    Pointer pointer;
    bool is_picking = false;  ///< The scene has been clicked, which picks a body for the arrows.
    std::size_t selected_parameter = 0;

private:
    /// What a save would run.
    struct Cast {
        std::shared_ptr<Module> module;
        SceneType scene;
        Choices chosen;
    };

    Choices choices() const { return with_preset(chosen_); }
    Choices with_preset(Choices chosen) const;
    void watch_files();
    void adopt(const Build& build);
    /// Keeps the choices that still fit its sliders. Throws LoadError.
    Cast cast_sketch(const Build& build) const;
    void announce(const Build* build) const;
    /// Its destructors are the student's code too.
    void unload(std::shared_ptr<const Module> module, const Build& build) const;
    void take_optimised(const Build& build);
    void take_verdict();
    /// Whether the expected result is worth running beside the answer.
    bool wants_expected(const Run* answer) const;
    void settle_expected();
    std::unique_ptr<Run> make_run(const SceneType& type, std::shared_ptr<const Module> module,
                                  bool suspect, const Choices& chosen) const;
    void fit_counts();
    void recast(std::unique_ptr<Run> answer);
    /// A paused demo returns to the same moment, so that a change shows its effect at once.
    void restart(std::unique_ptr<Run> answer = nullptr);
    void refuse_what_cannot_run() const;
    std::optional<Notice> failure_notice() const;
    std::optional<Notice> overlay_notice() const;
    /// What to do about having only a recording.
    std::string way_out() const;

    std::shared_ptr<LoadedAssignment> loaded_;
    DemoRequest request_;
    Link& link_;
    Needs needs_;
    Subject subject_ = Subject::student;
    std::optional<Mistake> mistake_;
    const Preset* preset_ = nullptr;
    SceneType scene_;
    Choices chosen_;  ///< By the user, over the preset's.
    Choices fitted_;  ///< To the machine, under the preset's.
    std::optional<Overlay> overlay_;
    bool has_full_marks_ = false;
    bool is_alone_ = false;  ///< The expected result has been left out.
    std::optional<Arrows> arrows_;
    bool crowded_ = false;

    std::optional<SaveChecker> checker_;
    bool standing_in_ = false;  ///< The reference runs because the student's files are untouched.
    std::optional<Notice> rejection_;  ///< Why the last save is not what runs.
    std::optional<Picture> failure_picture_;
    Build build_;
    std::shared_ptr<Module> module_;
    bool is_previewing_ = false;
    bool can_preview_ = false;
    double pace_ = 1;
    double held_for_ = 0;  ///< Seconds that it has waited for the compiler.
    std::shared_ptr<const Recording> expected_recording_;
    std::shared_ptr<const Recording> answer_recording_;
    Playback playback_;
};

/// The preset that `request` means: its own, its mistake's, or the default.
const Preset& requested_preset(const LoadedAssignment& loaded, const DemoRequest& request);

}  // namespace motes

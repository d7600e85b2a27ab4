#include "tools/viewer/play/save_checker.hpp"

#include "autograder/text/encoding.hpp"
#include "framework/errors.hpp"

namespace motes {
namespace {

template <class Value>
bool is_ready(const std::future<Value>& future) {
    return future.valid() && future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace

SaveChecker::SaveChecker(std::shared_ptr<const LoadedAssignment> loaded, std::string from,
                         Jobs jobs)
    : loaded_(std::move(loaded)), files_(loaded_->watch(from)), jobs_(jobs) {
    if (!files_.error().empty()) throw InputError(files_.error());
}

template <class Value>
std::optional<Value> SaveChecker::outcome(std::future<Value>& future) {
    try {
        return future.get();
    } catch (const std::runtime_error& error) {
        fault_ = printable(error.what());
        return std::nullopt;
    }
}

void SaveChecker::start_judging(const Build& build) {
    is_searching_ = false;
    judging_.push_back(std::async(std::launch::async, [loaded = loaded_, build] {
        const Judge& judge = loaded->judge();
        // The demo's module serves only if it was compiled exactly as `check` would.
        const bool same_code =
            (!build.library.empty() || !build.errors.empty()) &&
            judge.builder().precompiled().digest() == loaded->builder().precompiled().digest();
        Judged judged{same_code ? build : judge.builder().build(build.sources)};
        judged.result = judge.judge(judged.build);
        return judged;
    }));
}

void SaveChecker::start_searching(Judged judged) {
    judging_.push_back(std::async(std::launch::async, [loaded = loaded_, judged]() mutable {
        loaded->judge().find_slips(judged.build, judged.result);
        judged.is_searched = true;
        return judged;
    }));
}

SaveChecker::News SaveChecker::poll() {
    News news;
    if (files_.saved()) {
        fault_ = files_.error();
        due_ = fault_.empty();
    }
    if (is_ready(building_)) {
        news.build = outcome(building_);
        if (news.build && jobs_.judges && !due_) start_judging(*news.build);
    }
    if (due_ && !building_.valid()) {
        due_ = false;
        if (jobs_.compiles) {
            building_ = std::async(
                std::launch::async,
                [loaded = loaded_, sources = files_.sources()] { return loaded->build(sources); });
        } else {
            start_judging({files_.sources()});
        }
    }
    if (!judging_.empty() && is_ready(judging_.back())) {
        const std::optional<Judged> judged = outcome(judging_.back());
        verdict_ = judged ? std::optional(judged->result) : std::nullopt;
        is_searching_ = judged && !judged->is_searched && !verdict_->full_marks();
        if (is_searching_) start_searching(*judged);
        news.verdict = !judged || !judged->is_searched;
    }
    for (std::size_t i = 0; i + 1 < judging_.size(); ++i) {
        if (is_ready(judging_[i])) judging_[i] = {};
    }
    std::erase_if(judging_, [](const std::future<Judged>& future) { return !future.valid(); });
    return news;
}

}  // namespace motes

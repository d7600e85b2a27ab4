#include "tools/viewer/play/save_checker.hpp"

#include "autograder/text/encoding.hpp"
#include "framework/errors.hpp"

namespace motes {
namespace {

template <class Value>
bool is_ready(const std::future<Value>& future) {
    return future.valid() && future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

/// Destroying a future would wait for it, so those that have been overtaken go only once they end.
template <class Value>
void drop_overtaken(std::vector<std::future<Value>>& futures) {
    for (std::size_t i = 0; i + 1 < futures.size(); ++i) {
        if (is_ready(futures[i])) futures[i] = {};
    }
    std::erase_if(futures, [](const std::future<Value>& future) { return !future.valid(); });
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
    judging_.push_back(
        std::async(std::launch::async, [loaded = loaded_, build, is_preview = is_previewing_] {
            const Judge& judge = loaded->judge();
            // The demo's module serves only if it was compiled exactly as `check` would.
            const bool same_code = (!build.library.empty() || !build.errors.empty()) &&
                                   (is_preview || judge.builder().precompiled().digest() ==
                                                      loaded->builder().precompiled().digest());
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

SaveChecker::News SaveChecker::poll(bool can_preview) {
    News news;
    if (files_.saved()) {
        fault_ = files_.error();
        due_ = fault_.empty();
    }
    if (is_ready(building_)) {
        news.build = outcome(building_);
        news.is_preview = is_previewing_;
        if (news.build && jobs_.judges && !due_) start_judging(*news.build);
        if (news.build && is_previewing_ && !news.build->library.empty()) {
            optimising_.push_back(
                std::async(std::launch::async, [loaded = loaded_, sources = news.build->sources] {
                    return loaded->build(sources);
                }));
        }
    }
    if (!optimising_.empty() && is_ready(optimising_.back()))
        news.optimised = outcome(optimising_.back());
    if (due_ && !building_.valid()) {
        due_ = false;
        if (jobs_.compiles) {
            is_previewing_ = can_preview && loaded_->previewer();
            building_ = std::async(std::launch::async, [loaded = loaded_,
                                                        sources = files_.sources(),
                                                        is_preview = is_previewing_] {
                return is_preview ? loaded->previewer()->build(sources) : loaded->build(sources);
            });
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
    drop_overtaken(optimising_);
    drop_overtaken(judging_);
    return news;
}

}  // namespace motes

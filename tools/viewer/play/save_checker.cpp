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
    : loaded_(std::move(loaded)), files_(loaded_->assignment(), std::move(from)), jobs_(jobs) {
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
    judging_.push_back(std::async(std::launch::async, [loaded = loaded_, build] {
        const Judge& judge = loaded->judge();
        // The demo's module serves only if it was compiled exactly as `check` would.
        const bool same_code =
            (!build.library.empty() || !build.errors.empty()) &&
            judge.builder().precompiled().digest() == loaded->builder().precompiled().digest();
        return same_code ? judge.judge(build) : judge.judge(build.sources);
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
            building_ =
                std::async(std::launch::async, [loaded = loaded_, sources = files_.sources()] {
                    return loaded->builder().build(sources);
                });
        } else {
            start_judging({files_.sources()});
        }
    }
    if (!judging_.empty() && is_ready(judging_.back())) {
        verdict_ = outcome(judging_.back());
        news.verdict = true;
    }
    for (std::size_t i = 0; i + 1 < judging_.size(); ++i) {
        if (is_ready(judging_[i])) judging_[i] = {};
    }
    std::erase_if(judging_, [](const std::future<Result>& future) { return !future.valid(); });
    return news;
}

}  // namespace motes

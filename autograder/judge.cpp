#include "autograder/judge.hpp"

#include <fmt/core.h>

#include "autograder/task_judge.hpp"
#include "autograder/text.hpp"
#include "framework/errors.hpp"

namespace motes {

Judge::Judge(const Course& course, const Assignment& assignment,
             const std::shared_ptr<const Sandbox>& sandbox)
    : assignment_(assignment),
      builder_(course, assignment, Purpose::check, sandbox),
      prober_(std::make_unique<Prober>(course, assignment, sandbox)),
      key_(std::make_unique<AnswerKey>(course, assignment, builder_, *prober_)) {}

Judge::~Judge() = default;

Result Judge::judge(const Sources& sources, const JudgeOptions& options) const {
    return judge(builder_.build(sources), options);
}

Result Judge::judge(const Build& build, const JudgeOptions& options) const {
    Result result{.assignment = assignment_.id, .warnings = build.warnings};
    const std::vector<Task> tasks = options.only_task.empty()
                                        ? assignment_.tasks
                                        : std::vector<Task>{assignment_.task(options.only_task)};
    try {
        for (const Task& task : tasks) {
            result.tasks.push_back(TaskJudge(*this, build, task).judge(options.hidden_seed));
        }
    } catch (const std::filesystem::filesystem_error& error) {
        throw SetupError(error.what());
    }
    return result;
}

std::string Judge::digest() const {
    Digest digest;
    digest.add(key_->digest()).add(read_file(own_program()));
    digest.add(read_file(assignment_.folder() / "assignment.toml"));
    return digest.add(mistakes_without_edits(key_->mistakes())).hex();
}

}  // namespace motes

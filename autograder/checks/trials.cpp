#include "autograder/checks/trials.hpp"

namespace motes {

Check& add_trial(Checks& checks, const std::string& milestone, const std::string& name,
                 const std::string& preset) {
    Check& check = checks.add(milestone, name);
    check.trial = std::make_shared<TrialRules>(TrialRules{preset});
    set_runs(check, 1);
    return check;
}

void set_runs(Check& trial, int count) {
    trial.examples.clear();
    for (int seed = 1; seed <= count; ++seed) trial.example({{"seed", seed}});
    trial.cases(count, [](Random& any) { return Values{{"seed", any.integer(100, 1'000'000)}}; });
}

}  // namespace motes

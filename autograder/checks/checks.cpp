#include "autograder/checks/checks.hpp"

#include "framework/errors.hpp"

namespace motes {

Check& Check::example(Values inputs) {
    examples.push_back(std::move(inputs));
    return *this;
}

Check& Check::cases(int count, std::function<Values(Random&)> draw_one) {
    case_count = count;
    draw = std::move(draw_one);
    return *this;
}

Check& Check::obeys(std::string statement,
                    std::function<bool(const Values&, const Values&)> holds) {
    laws.push_back({std::move(statement), std::move(holds)});
    return *this;
}

Check& Check::by_laws_alone() {
    matches_reference = false;
    return *this;
}

Check& Check::within(double relative, std::function<double(const Values&)> scale_of) {
    tolerance = relative;
    scale = std::move(scale_of);
    return *this;
}

Check& Check::observes(std::function<std::string(const Values&, const Values&)> sentence) {
    observe = std::move(sentence);
    return *this;
}

Check& Checks::add(std::string task, std::string name, double share) {
    return all.emplace_back(Check{std::move(task), std::move(name), share});
}

Checks load_checks(const std::string& plugin) {
    try {
        Checks checks;
        SharedLibrary(plugin, SharedLibrary::Kind::plugin)
            .function<decltype(define_checks)>("define_checks")(checks);
        return checks;
    } catch (const LoadError& error) {
        throw SetupError(std::string("cannot load the checks: ") + error.what());
    }
}

}  // namespace motes

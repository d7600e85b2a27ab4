#include "tools/cli/command.hpp"

#include <fmt/core.h>

#include <cstdlib>

#include "autograder/platform/process.hpp"
#include "autograder/text/encoding.hpp"
#include "autograder/text/strings.hpp"

namespace motes {

std::vector<Assignment> chosen_assignments(const Course& course, const std::string& name) {
    if (!name.empty()) return {course.assignment(name)};
    std::vector<Assignment> assignments;
    for (const std::string& id : course.assignment_ids())
        assignments.push_back(load_assignment(course.root, id));
    return assignments;
}

bool prints_in_colour() {
    return is_terminal(1) && std::getenv("NO_COLOR") == nullptr;
}

int complain(const std::exception& error, int status) {
    fmt::print(stderr, "motes: {}\n", printable(trim(error.what())));
    return status;
}

}  // namespace motes

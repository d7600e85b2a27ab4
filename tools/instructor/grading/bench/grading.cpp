// motes bench grading [COUNT [LARGER]]: grades a class of COUNT different submissions (300), and
// then one of LARGER if that is given. `300 3000` takes about ten minutes.
#include <fmt/core.h>
#include <sys/resource.h>

#include <iostream>
#include <sstream>

#include "autograder/course/solutions.hpp"
#include "framework/errors.hpp"
#include "tools/bench/measure.hpp"
#include "tools/instructor/grading/grade.hpp"
#include "tools/instructor/text/names.hpp"

namespace motes {
namespace {

constexpr std::size_t bench_jobs = 2;

// Half the class is right, in one of the ways kept under solutions/, and half makes a known
// mistake.
void write_class(const Assignment& assignment, std::size_t count,
                 const std::filesystem::path& folder) {
    std::vector<Sources> right = {reference_sources(assignment)};
    for (const auto& alternate : alternate_sources(assignment)) right.push_back(alternate.second);
    const std::vector<Mistake> wrong = load_mistakes(assignment);
    for (std::size_t i = 0; i < count; ++i) {
        const Sources& sources =
            i % 2 == 0 ? right[i / 2 % right.size()] : wrong.at(i / 2 % wrong.size()).sources;
        for (const auto& [file, text] : sources) {
            write_file(folder / std::to_string(i) / file,
                       fmt::format("{}\nint student_number = {};\n", text, i));
        }
    }
}

double seconds_to_grade(const Course& course, const Assignment& assignment, std::size_t count) {
    const ScratchFolder folder;
    const grading::GradeRequest request{.input = folder / "class", .out = folder / "out"};
    write_class(assignment, count, request.input);
    const auto make_grader = [&] {
        return grading::make_grader(course, assignment,
                                    Sandbox::confined(course, request.private_paths()));
    };
    return seconds_of([&] {
        std::ostringstream said;
        if (grading::grade_class(assignment, make_grader, request, {1, bench_jobs, said}, said) !=
            exit_done) {
            throw SetupError(said.str());
        }
    });
}

double own_peak_megabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

std::size_t class_size(const std::string& text) {
    if (grading::is_digits(text) && text.size() < 7 && std::stoul(text) > 0)
        return std::stoul(text);
    throw InputError("the size of a class must be a whole number above zero, not '" + text + "'");
}

void bench_grading(std::size_t count, std::size_t larger) {
    const Course course = Course::locate();
    const Assignment assignment = course.assignment("02");
    const auto compile_seconds = [&] {
        return median_seconds({[&] { plain_compile(course); }}, 7)[0];
    };
    seconds_to_grade(course, assignment, 2);  // Fills the course's cache, as any earlier check has.

    const double before = compile_seconds();
    const double seconds = seconds_to_grade(course, assignment, count);
    const double compile = (before + compile_seconds()) / 2;
    print_ratio(
        fmt::format("Grading {} submissions with {} jobs, in plain compiles", count, bench_jobs),
        seconds / compile, 90.0 * count / 300,
        fmt::format("{:.1f} s against {:.2f} s", seconds, compile));
    if (larger > 0) {
        const double longer = seconds_to_grade(course, assignment, larger);
        // Before and after, because a machine's speed drifts over so long a run.
        const double shorter = (seconds + seconds_to_grade(course, assignment, count)) / 2;
        print_ratio(fmt::format("Grading {} against grading {}", larger, count), longer / shorter,
                    1.1 * larger / count,
                    fmt::format("{:.1f} s against {:.1f} s", longer, shorter));
    }
    print_ratio("The grader's peak memory, in MB", own_peak_megabytes(), 300,
                "compilers and workers apart");
}

}  // namespace
}  // namespace motes

int main(int count, char** words) try {
    motes::bench_grading(count > 1 ? motes::class_size(words[1]) : 300,
                         count > 2 ? motes::class_size(words[2]) : 0);
} catch (const std::exception& error) {
    std::cerr << "bench grading: " << error.what() << '\n';
    return motes::exit_fault;
}

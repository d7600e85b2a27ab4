#include "tools/instructor/site/figures.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "autograder/platform/process.hpp"
#include "autograder/text/digest.hpp"
#include "autograder/text/strings.hpp"
#include "framework/errors.hpp"
#include "framework/parallel.hpp"
#include "tools/sketch/sketchbook.hpp"

namespace motes {

std::string Figures::order(std::vector<std::string> arguments, Kind kind) {
    // The site chooses where the output goes, and never shows a student's own code.
    for (const char* option : {"--csv", "--png", "--record"}) {
        const auto found = std::find(arguments.begin(), arguments.end(), option);
        if (arguments.end() - found >= 2) arguments.erase(found, found + 2);
    }
    std::erase(arguments, "--headless");
    std::erase(arguments, "--reference");
    const bool is_sketch = arguments.at(0) == "sketch";
    if (!is_sketch && std::count(arguments.begin(), arguments.end(), "--mistake") == 0)
        arguments.emplace_back("--reference");
    const char* size = kind == Kind::picture ? "1280x720" : "960x540";
    arguments.insert(arguments.end(), {"--headless", "--figure", "--theme",
                                       kind == Kind::thumbnail ? "dark" : "light", "--size", size});

    const char* ending = kind == Kind::table ? "csv" : kind == Kind::animation ? "mp4" : "png";
    std::string file = fmt::format("figures/{}-{}.{}", arguments.at(1),
                                   Digest().add(join(arguments, " ")).hex().substr(0, 8), ending);
    if (is_sketch && !arguments[1].starts_with('-'))
        arguments[1] = "--from=" + Sketchbook(course_.root).example_for(arguments[1]).string();
    arguments.emplace_back(kind == Kind::table       ? "--csv"
                           : kind == Kind::animation ? "--record"
                                                     : "--png");
    arguments.push_back(site_ / file);
    if (!made_.contains(file)) orders_[file] = arguments;
    return file;
}

void Figures::make() {
    std::vector<std::vector<std::string>> commands;
    for (const auto& [file, arguments] : orders_) commands.push_back(arguments);
    create_directories(site_ / "figures");
    const auto make_one = [&](std::size_t index) {
        Launch launch{.arguments = commands[index], .environment = {{"MOTES_ROOT", course_.root}}};
        launch.arguments.insert(launch.arguments.begin(), course_.programs / "motes");
        const Finished finished = run(launch);
        // Status 1 with a picture is a demo that blew up, which may be the lecture's very point.
        if (finished.succeeded() || (finished.exit_code == exit_points_lost &&
                                     std::filesystem::exists(commands[index].back())))
            return;
        const std::string message =
            fmt::format("./motes {} failed:\n{}", join(commands[index], " "), finished.errors);
        if (finished.exit_code == exit_bad_input) throw InputError(message);
        throw SetupError(message);
    };
    parallel_for(commands.size(), make_one, 1);
    made_.merge(orders_);
}

std::string markdown_table(const std::string& csv) {
    std::string table;
    for (const std::string& line : split_lines(csv)) {
        std::vector<std::string> cells = split_lines(replace_all(line, ",", "\n"));
        const bool is_header = table.empty();
        for (std::string& cell : cells) {
            cell = is_header ? fmt::format("`{}`", cell) : fmt::format("{:.3f}", std::stod(cell));
        }
        table += fmt::format("| {} |\n", join(cells, " | "));
        if (is_header)
            table +=
                fmt::format("|{}|\n", join(std::vector<std::string>(cells.size(), "--:"), "|"));
    }
    return table;
}

}  // namespace motes

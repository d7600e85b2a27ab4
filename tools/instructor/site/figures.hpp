// The site's figures, animations and tables. Each is made by running the very command that the
// lecture shows above it, so the text and the pictures cannot drift apart.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "autograder/course/course.hpp"

namespace motes {

class Figures {
public:
    enum class Kind { picture, animation, table, thumbnail };

    Figures(const Course& course, std::filesystem::path site)
        : course_(course), site_(std::move(site)) {}

    /// Orders the result of `motes ARGUMENTS`, and returns its path within the site.
    std::string order(std::vector<std::string> arguments, Kind kind);

    /// Makes what has been ordered and not yet made, on all cores. Throws InputError for a
    /// command that is wrong, and SetupError otherwise.
    void make();

private:
    const Course& course_;
    std::filesystem::path site_;
    std::map<std::string, std::vector<std::string>> orders_;
    std::map<std::string, std::vector<std::string>> made_;
};

/// Comma-separated numbers as a Markdown table, to three decimals.
std::string markdown_table(const std::string& csv);

}  // namespace motes

// Everything that can be compiled before the student saves: a precompiled header and the stubs.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "autograder/compile/prebuilt.hpp"
#include "autograder/course/course.hpp"
#include "framework/module.hpp"

namespace motes {

enum class Purpose {
    check,    ///< Quickest to compile, but for a project, which is optimised.
    debug,    ///< With variables visible to a debugger.
    demo,     ///< As `check`, unless the assignment has a bulk.cpp: then with its loops, at -O3.
    preview,  ///< As `check`, and linked with loops that were compiled beforehand.
};

class Precompiled {
public:
    Precompiled(const Course& course, const Assignment& assignment, Purpose purpose,
                const std::filesystem::path& parent);

    /// Differs whenever the same source could compile to different code.
    const std::string& digest() const { return digest_; }
    const std::filesystem::path& folder() const { return folder_; }
    /// The assignment's header, which declares the tasks.
    const std::string& header() const { return files_.at(header_name_); }
    /// That, and the course's other headers that it includes.
    std::string declarations() const;

    /// The command that turns the file `source`, which holds `text`, into `library`. The first call
    /// precompiles if need be.
    std::vector<std::string> command(const std::string& source, const std::string& text,
                                     const std::string& library) const;

private:
    void gather(const std::string& name, const std::vector<std::filesystem::path>& folders);
    bool links_loops() const { return !has_loops_ && files_.contains("bulk.cpp"); }
    void build() const;
    /// Returns what the compiler objects to, or "".
    std::string compile_parts(const Prebuilt& prebuilt) const;

    Toolchain toolchain_;
    std::string header_name_;
    Sources files_;
    bool has_loops_ = false;
    Prebuilt prebuilt_;
    std::vector<std::string> flags_;
    std::string digest_;
    std::filesystem::path folder_;
};

}  // namespace motes

// The answers kept under solutions/: the reference, known mistakes and other right answers.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "autograder/course/assignment.hpp"
#include "framework/module.hpp"

namespace motes {

struct Mistake {
    std::string id;  ///< Unique in its assignment.
    std::string task;
    std::string hint;
    std::string section;   ///< The anchor of the part of the lecture that explains it.
    std::string preset;    ///< The demo that shows it best; empty for the default.
    bool as_case = false;  ///< No demo runs into it, so it is shown by its failing case.
    Sources sources;       ///< The reference with the mistake made. Empty in a student's copy.
    std::string place;     ///< Its file and line.
};

/// Throws InputError in a student's copy.
Sources reference_sources(const Assignment& assignment);

/// From mistakes.toml. Throws InputError with the file, line and cause.
std::vector<Mistake> load_mistakes(const Assignment& assignment);

/// The recorded/mistakes.toml of a student's copy: the hints, and nothing of the reference.
std::string mistakes_without_edits(const std::vector<Mistake>& mistakes);

/// The folders under alternates/, by name. Files that one lacks come from the reference.
std::map<std::string, Sources> alternate_sources(const Assignment& assignment);

/// A project's answers that dodge its work, by id: the edits of the reference in shortcuts.toml.
std::map<std::string, Sources> shortcut_sources(const Assignment& assignment);

}  // namespace motes

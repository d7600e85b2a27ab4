// The folders under sketches/, and the examples from which they start.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace motes {

inline constexpr const char* sketch_file = "sketch.cpp";
/// How long a sketch runs for a picture or a film, unless told otherwise: ten seconds.
inline constexpr int sketch_steps = 600;

class Sketchbook {
public:
    /// `root` is the course's.
    explicit Sketchbook(const std::filesystem::path& root);

    std::vector<std::string> names() const;
    std::vector<std::string> examples() const;

    /// The folder of the sketch that `typed` means, which need not exist. It takes the paths that a
    /// shell completes, too. Throws InputError for what can be no folder's name.
    std::filesystem::path folder(const std::string& typed) const;

    /// Gives `folder` a sketch.cpp, unless it has one: the example of its name, or else the
    /// starter. Returns whether it did.
    bool start(const std::filesystem::path& folder) const;

private:
    std::filesystem::path own_;
    std::filesystem::path examples_;
};

}  // namespace motes

// Writing a zip, or the tar or 7z that its name asks for, one file at a time.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace motes {

/// The zip appears at its path whole, on finish(), or not at all. The same files in the same order
/// give the same bytes. Every member throws SetupError.
class ZipWriter {
public:
    explicit ZipWriter(const std::filesystem::path& path);
    ~ZipWriter();

    void add(const std::string& name, std::string_view contents, bool executable = false);
    void finish();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace motes

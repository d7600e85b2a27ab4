// Files, with errors that name them.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace motes {

/// Throws InputError if the file cannot be read.
std::string read_file(const std::filesystem::path& path);

/// Makes the folders above `path`, writes beside it and renames, so that a reader, or a run that
/// was killed, sees the old contents or the new and never a part. Throws SetupError.
void write_file(const std::filesystem::path& path, std::string_view contents);

/// For a file that the user named: like write_file, but a link, a pipe or a device is written
/// through, and not replaced.
void write_output(const std::filesystem::path& path, std::string_view contents);

/// Returns false, with errno set, if not all of `bytes` could be written.
bool write_all(int descriptor, std::string_view bytes);

/// The path of the running program.
std::filesystem::path own_program();

/// A new folder that only this user can enter, removed with everything in it.
class ScratchFolder {
public:
    explicit ScratchFolder(
        const std::filesystem::path& parent = std::filesystem::temp_directory_path());
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(const std::filesystem::path& name) const {
        return path_ / name;
    }

private:
    std::filesystem::path path_;
};

/// Owns a file descriptor.
class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept;
    Descriptor& operator=(Descriptor&& other) noexcept;
    ~Descriptor();

    int number() const { return number_; }

private:
    int number_;
};

/// Waits until no other thread or process holds the lock file `path`. The lock lasts as long as
/// the descriptor, or the process.
Descriptor lock_file(const std::filesystem::path& path,
                     const std::function<void()>& before_waiting = {});

}  // namespace motes

#include "autograder/platform/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include <array>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <random>
#include <utility>

#include "framework/errors.hpp"

namespace motes {
namespace fs = std::filesystem;

std::string read_file(const fs::path& path) {
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    std::string contents;
    std::array<char, 1U << 16U> buffer;
    ssize_t count = file.number() < 0 ? -1 : 1;
    while (count > 0) {
        count = read(file.number(), buffer.data(), buffer.size());
        if (count > 0) contents.append(buffer.data(), count);
    }
    if (count < 0)
        throw InputError(fmt::format("cannot read {}: {}", path.string(), strerror(errno)));
    return contents;
}

void write_file(const fs::path& path, std::string_view contents) {
    std::error_code ignored;  // open() below reports the cause
    fs::create_directories(path.parent_path(), ignored);
    // Random rather than by process id, as several machines may share the folder.
    std::random_device entropy;
    const fs::path draft =
        path.parent_path() / fmt::format(".draft-{:x}{:x}", entropy(), entropy());
    const int file = open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    const bool written = file >= 0 && write_all(file, contents);
    // A network file system may report a full disk only on closing.
    const bool closed = file >= 0 && close(file) == 0;
    if (!written || !closed || rename(draft.c_str(), path.c_str()) != 0) {
        const std::string cause = strerror(errno);
        unlink(draft.c_str());
        throw SetupError(fmt::format("cannot write {}: {}", path.string(), cause));
    }
}

void write_output(const fs::path& path, std::string_view contents) {
    struct stat found {};
    if (lstat(path.c_str(), &found) != 0 || (S_ISREG(found.st_mode) && found.st_nlink == 1))
        return write_file(path, contents);
    const Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
    if (file.number() < 0 || !write_all(file.number(), contents))
        throw SetupError(fmt::format("cannot write {}: {}", path.string(), strerror(errno)));
}

bool write_all(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = write(descriptor, bytes.data(), bytes.size());
        if (count < 0 && errno != EINTR) return false;
        if (count > 0) bytes.remove_prefix(count);
    }
    return true;
}

fs::path own_program() {
#ifdef __APPLE__
    std::array<char, 4096> path{};
    std::uint32_t size = path.size();
    _NSGetExecutablePath(path.data(), &size);
    return fs::canonical(path.data());
#else
    return fs::read_symlink("/proc/self/exe");
#endif
}

ScratchFolder::ScratchFolder(const fs::path& parent) {
    std::string name = (fs::absolute(parent) / "motes-XXXXXX").string();
    if (mkdtemp(name.data()) == nullptr) {
        throw SetupError(
            fmt::format("cannot make a folder in {}: {}", parent.string(), strerror(errno)));
    }
    path_ = name;
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

Descriptor::Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}

Descriptor& Descriptor::operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
}

Descriptor::~Descriptor() {
    if (number_ >= 0) close(number_);
}

Descriptor lock_file(const fs::path& path, const std::function<void()>& before_waiting) {
    std::error_code ignored;
    fs::create_directories(path.parent_path(), ignored);
    Descriptor file(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
    if (before_waiting && flock(file.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        before_waiting();
    if (file.number() < 0 || flock(file.number(), LOCK_EX) != 0) {
        throw SetupError(fmt::format("cannot lock {}: {}", path.string(), strerror(errno)));
    }
    return file;
}

}  // namespace motes

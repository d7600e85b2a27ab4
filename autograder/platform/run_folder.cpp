#include "autograder/platform/run_folder.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>

namespace motes {
namespace {

// The second try is for what a compiler that outlived the run has written meanwhile.
constexpr const char* sweeping_script =
    R"(read -r nothing; command -p rm -rf "$0" || { command -p sleep 5; command -p rm -rf "$0"; })";

// A shell in a session of its own, so that neither Ctrl-C nor `killall motes` reaches it.
[[noreturn]] void become_sweeper(int lifeline, const std::filesystem::path& folder) {
    setsid();
    std::signal(SIGTERM, SIG_IGN);  // A scheduler sends this to every process of a job.
    dup2(lifeline, STDIN_FILENO);
    const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    dup2(nowhere, STDOUT_FILENO);
    dup2(nowhere, STDERR_FILENO);
    execl("/bin/sh", "sh", "-c", sweeping_script, folder.c_str(), nullptr);
    _exit(1);
}

}  // namespace

RunFolder::RunFolder() {
    try {
        folder_.emplace();
        // Jobs that run as users of their own must reach their folders inside it.
        permissions(folder_->path(), std::filesystem::perms::others_exec,
                    std::filesystem::perm_options::add);
    } catch (const std::exception&) {
        return;  // A command that needs a temporary folder reports the cause.
    }
    setenv("TMPDIR", folder_->path().c_str(), 1);

    std::array<int, 2> ends{-1, -1};
    if (pipe(ends.data()) != 0) return;
    const Descriptor watched(ends[0]);
    lifeline_ = Descriptor(ends[1]);
    fcntl(lifeline_.number(), F_SETFD, FD_CLOEXEC);
    sweeper_ = fork();
    if (sweeper_ == 0) become_sweeper(watched.number(), folder_->path());
}

RunFolder::~RunFolder() {
    folder_.reset();
    if (sweeper_ <= 0) return;
    kill(sweeper_, SIGKILL);
    waitpid(sweeper_, nullptr, 0);
}

}  // namespace motes

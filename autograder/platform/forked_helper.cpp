#include "autograder/platform/forked_helper.hpp"

#include <fmt/core.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>

#include "autograder/platform/confine.hpp"
#include "autograder/platform/process.hpp"
#include "framework/errors.hpp"

namespace motes {
namespace {

bool receive_all(int line, void* place, std::size_t size) {
    auto* next = static_cast<char*>(place);
    while (size > 0) {
        const ssize_t count = read(line, next, size);
        if (count < 0 && errno == EINTR) continue;
        if (count <= 0) return false;
        next += count;
        size -= count;
    }
    return true;
}

// It never returns, so that nothing of the original's is flushed or removed a second time.
[[noreturn]] void serve(int line, ForkedHelper::Limits limits,
                        const std::function<std::string(char)>& answer) {
    try {
        dup2(line, channel_descriptor);
        confine({.cpu_seconds = limits.cpu_seconds, .memory_mb = limits.memory_mb}, Job::probe);
        for (char question = 0; receive_all(channel_descriptor, &question, 1);) {
            const std::string reply = answer(question);
            const std::size_t size = reply.size();
            write_all(channel_descriptor,
                      std::string(reinterpret_cast<const char*>(&size), sizeof size) + reply);
        }
    } catch (...) {
        _exit(exit_fault);
    }
    _exit(exit_done);
}

}  // namespace

ForkedHelper::ForkedHelper(Limits limits, const std::function<std::string(char)>& answer) {
    std::array<int, 2> ends{-1, -1};
    const bool connected = socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) == 0;
    line_ = Descriptor(ends[0]);
    const Descriptor far_end(ends[1]);
    id_ = connected ? fork() : -1;
    if (id_ < 0) throw SetupError(fmt::format("cannot start a process: {}", strerror(errno)));
    if (id_ > 0) return;
    line_ = Descriptor();
    serve(far_end.number(), limits, answer);
}

ForkedHelper::~ForkedHelper() {
    kill(id_, SIGKILL);
    waitpid(id_, nullptr, 0);
}

std::optional<std::string> ForkedHelper::ask(char question) const {
    std::size_t size = 0;
    if (send(line_.number(), &question, 1, MSG_NOSIGNAL) != 1 ||
        !receive_all(line_.number(), &size, sizeof size) || size > channel_limit) {
        return std::nullopt;
    }
    std::string reply(size, '\0');
    if (!receive_all(line_.number(), reply.data(), size)) return std::nullopt;
    return reply;
}

}  // namespace motes

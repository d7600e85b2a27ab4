// motes-worker POLICY -- exec PROGRAM ARGUMENTS...   confines itself, then becomes the compiler
// motes-worker POLICY -- probe JOB                   confines itself, then runs student code
// motes-worker POLICY -- probe JOB SEARCH            or searches edits of that code
#include <unistd.h>

#include <cstdio>
#include <cstring>
#include <exception>

#include "autograder/checks/checks.hpp"
#include "autograder/checks/job.hpp"
#include "autograder/checks/wire.hpp"
#include "autograder/platform/confine.hpp"
#include "autograder/platform/crash.hpp"
#include "autograder/platform/process.hpp"
#include "autograder/search/search.hpp"
#include "framework/errors.hpp"
#include "framework/not_started.hpp"

namespace motes {
namespace {

void send(Message message, std::string_view text = {}) {
    write_all(channel_descriptor,
              WireWriter().count(static_cast<std::uint64_t>(message)).text(text).bytes());
}

/// Exceptions are left uncaught on purpose: the stack then still shows the line that threw.
[[noreturn]] void report_exception() {
    try {
        if (std::current_exception()) throw;
    } catch (const std::bad_alloc&) {
        // No allocation here. The judge takes an empty text to mean this.
        constexpr char message[16] = {static_cast<char>(Message::exception)};
        write_all(channel_descriptor, {message, sizeof message});
    } catch (const std::exception& error) {
        send(Message::exception, std::string("an exception: ") + error.what());
    } catch (...) {
        send(Message::exception, "an exception.");
    }
    std::abort();
}

/// Ends the process itself, so that no destructor of the student's runs after the last answer.
[[noreturn]] void run_cases(const Checks& checks, const ProbeJob& job) {
    std::unique_ptr<const Module> module;
    try {
        module = std::make_unique<Module>(job.library, job.sources);
        for (const Case& one : job.cases) {
            const Values outcome = checks.all.at(one.check).run(*module, one.inputs);
            send(Message::outcome, WireWriter().values(outcome).bytes());
        }
    } catch (const NotStarted& unwritten) {
        send(unwritten.line == 0 ? Message::absent : Message::not_started, unwritten.function);
    } catch (const LoadError& error) {
        send(Message::load_error, error.what());
    } catch (const ProbeFailure& failure) {
        send(failure.is_compile_error ? Message::compile_error : Message::failure, failure.message);
    }
    std::fflush(stdout);
    _exit(0);
}

[[noreturn]] void give_up(const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    _exit(exit_fault);
}

/// Everything up to `ready` is ours, so its failure is a fault and never the student's.
[[noreturn]] void probe(const Policy& policy, const std::vector<std::string>& job_files) {
    ProbeJob job;
    std::optional<search::SearchJob> search_job;
    Checks checks;
    std::shared_ptr<void> context;
    try {
        job = decode_job(read_file(job_files.at(0)));
        if (job_files.size() > 1) search_job = search::decode_search(read_file(job_files[1]));
        checks = load_checks(job.plugin);
        confine(policy, Job::probe, [&] {
            if (checks.prepare) context = checks.prepare();
        });
    } catch (const std::exception& error) {
        give_up(error);
    }
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    report_crashes_on_channel();
    if (search_job) {
        search::run_search(checks, job, *search_job);
        _exit(0);
    }
    std::set_terminate(report_exception);
    send(Message::ready);
    run_cases(checks, job);
}

}  // namespace
}  // namespace motes

int main(int count, char** words) {
    using namespace motes;
    std::vector<std::string> arguments(words + 1, words + count);
    Policy policy;
    try {
        policy = take_policy(arguments);
        if (arguments.at(0) == "exec") {
            arguments.erase(arguments.begin());
            const std::vector<char*> command = c_strings(arguments);
            confine(policy, Job::tool);
            execvp(arguments.at(0).c_str(), command.data());
            throw SetupError("cannot run " + arguments[0] + ": " + std::strerror(errno));
        }
    } catch (const std::exception& error) {
        give_up(error);
    }
    probe(policy, {arguments.begin() + 1, arguments.end()});
}

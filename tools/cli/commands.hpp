// Every command, each made in the file of its name.
#pragma once

#include <memory>

#include "tools/cli/command.hpp"

namespace motes {

std::unique_ptr<Command> list_command();
std::unique_ptr<Command> check_command();
std::unique_ptr<Command> demo_command();
std::unique_ptr<Command> sketch_command();
std::unique_ptr<Command> submit_command();
std::unique_ptr<Command> update_command();
std::unique_ptr<Command> reset_command();

std::unique_ptr<Command> grade_command();
std::unique_ptr<Command> term_command();
std::unique_ptr<Command> verify_command();
std::unique_ptr<Command> starters_command();
std::unique_ptr<Command> new_command();
std::unique_ptr<Command> site_command();
std::unique_ptr<Command> release_command();
std::unique_ptr<Command> gradescope_command();

std::unique_ptr<Command> bench_command();
std::unique_ptr<Command> doctor_command();
std::unique_ptr<Command> test_command();

}  // namespace motes

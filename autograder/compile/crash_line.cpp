#include "autograder/compile/crash_line.hpp"

#include <fmt/core.h>

#include "autograder/text/encoding.hpp"
#include "autograder/text/strings.hpp"

namespace motes {

std::string crash_line(const Sandbox& sandbox, Policy limits, const std::filesystem::path& library,
                       const std::vector<std::uint64_t>& offsets,
                       const std::vector<std::string>& names) {
    if (offsets.empty() || !find_program("addr2line")) return "";
    const ScratchFolder folder;
    limits.scratch = folder.path();
    std::filesystem::copy_file(library, folder / "module.so");
    std::vector<std::string> command{"exec",      "addr2line", "--basenames",
                                     "--inlines", "-e",        "module.so"};
    for (const std::uint64_t offset : offsets) command.push_back(fmt::format("{:#x}", offset));
    for (const std::string& line : split_lines(run(sandbox.launch(limits, command)).output)) {
        for (const std::string& name : names) {
            if (line.starts_with(name + ':') && !line.ends_with('?'))
                return printable(line.substr(0, line.find(' ', name.size())), 100);
        }
    }
    return "";
}

}  // namespace motes

#include "autograder/platform/usage.hpp"

#include <unistd.h>

#include <array>
#include <cstdlib>
#include <sstream>

#include "autograder/platform/process.hpp"

namespace motes {

ProcessUsage usage_of(int id) {
    const std::filesystem::path path = "/proc/" + std::to_string(id) + "/stat";
    if (std::error_code ignored; !exists(path, ignored)) return usage_from_ps(id);
    const std::string stat = read_file(path);
    std::istringstream stream(stat.substr(stat.rfind(')') + 1));
    std::array<std::string, 22> fields;
    for (std::string& field : fields) stream >> field;
    return {fields[0][0], fields[11] + ' ' + fields[12],
            std::strtol(fields[21].c_str(), nullptr, 10) * (getpagesize() / 1024)};
}

ProcessUsage usage_from_ps(int id) {
    if (!find_program("ps")) return {};
    std::istringstream line(
        run({{"ps", "-o", "state=", "-o", "time=", "-o", "rss=", "-p", std::to_string(id)}})
            .output);
    ProcessUsage usage;
    std::string state = "R";
    line >> state >> usage.processor_time >> usage.resident_kilobytes;
    usage.state = state[0] == 'U' ? 'D' : state[0];  // macOS's letter for it
    return usage;
}

}  // namespace motes

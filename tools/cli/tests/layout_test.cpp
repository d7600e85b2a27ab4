// The rules of docs/architecture.md about which folder may use which.
#include <algorithm>
#include <map>
#include <set>

#include "autograder/course/course.hpp"
#include "autograder/platform/files.hpp"
#include "autograder/text/strings.hpp"
#include "framework/tests/catch.hpp"

namespace motes {
namespace {

/// For each folder, the other folders whose headers it includes.
using FolderUses = std::map<std::string, std::set<std::string>>;

FolderUses folder_uses() {
    const std::filesystem::path root = Course::locate().root;
    constexpr std::string_view directive = "#include \"";
    FolderUses uses;
    for (const char* top : {"framework", "autograder", "tools"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(root / top)) {
            if (entry.path().extension() != ".cpp" && entry.path().extension() != ".hpp") continue;
            const std::string folder = entry.path().parent_path().lexically_relative(root);
            for (const std::string& line : split_lines(read_file(entry.path()))) {
                if (!line.starts_with(directive)) continue;
                const std::string used =
                    std::filesystem::path(line.substr(directive.size())).parent_path();
                if (used != folder && !used.empty() && exists(root / used))
                    uses[folder].insert(used);
            }
        }
    }
    return uses;
}

/// What is left after taking away, again and again, each folder that uses none of the others.
FolderUses folders_on_cycles(FolderUses uses) {
    const auto is_leaf = [&](const auto& folder) {
        return std::none_of(folder.second.begin(), folder.second.end(),
                            [&](const std::string& used) { return uses.contains(used); });
    };
    while (std::erase_if(uses, is_leaf) > 0) {
    }
    return uses;
}

TEST_CASE("no folder includes one that includes it, however indirectly") {
    FolderUses uses = folder_uses();
    for (const auto& [folder, used] : folders_on_cycles(uses))
        FAIL_CHECK(folder << " is on a cycle, or above one");
    uses["framework"].insert("autograder/mark");
    CHECK(folders_on_cycles(uses).contains("autograder/checks"));
}

TEST_CASE("tools use the autograder, which uses the framework, and never the other way") {
    const std::map<std::string, int> levels{{"framework", 0}, {"autograder", 1}, {"tools", 2}};
    const auto level = [&](const std::string& folder) {
        return levels.at(folder.substr(0, folder.find('/')));
    };
    for (const auto& [folder, all_used] : folder_uses()) {
        for (const std::string& used : all_used) {
            CAPTURE(folder, used);
            CHECK(level(used) <= level(folder));
        }
    }
}

}  // namespace
}  // namespace motes

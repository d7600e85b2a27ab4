// motes-table NAME FOLDER HEADER...   writes an assignment's tasks.hpp and stubs.cpp into FOLDER
#include <cstdio>

#include "autograder/platform/files.hpp"
#include "autograder/syntax/task_table.hpp"
#include "framework/errors.hpp"

namespace {

/// A file that keeps its date causes no rebuild.
void write_if_changed(const std::filesystem::path& path, const std::string& text) {
    if (!exists(path) || motes::read_file(path) != text) motes::write_file(path, text);
}

}  // namespace

int main(int count, char** words) {
    using namespace motes;
    try {
        if (count < 4) throw InputError("usage: motes-table NAME FOLDER HEADER...");
        std::vector<syntax::Header> headers;
        for (int i = 3; i < count; ++i)
            headers.push_back({std::filesystem::path(words[i]).filename(), read_file(words[i])});
        const syntax::TaskTable table = syntax::task_table(words[1], headers);
        const std::filesystem::path folder = words[2];
        write_if_changed(folder / "tasks.hpp", table.header);
        write_if_changed(folder / "stubs.cpp", table.stubs);
        return exit_done;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return exit_fault;
    }
}

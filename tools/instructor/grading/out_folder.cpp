#include "tools/instructor/grading/out_folder.hpp"

#include <fmt/format.h>

#include "autograder/platform/files.hpp"
#include "tools/instructor/gradebook/csv.hpp"
#include "tools/instructor/text/names.hpp"

namespace motes::grading {
namespace {

constexpr const char* ledger_format = "motes-grades";
constexpr const char* ledger_version = "1";

}  // namespace

OutFolder::OutFolder(std::filesystem::path path, std::string assignment)
    : path_(std::move(path)), assignment_(std::move(assignment)) {
    if (std::filesystem::exists(path_ / "index.html") && !std::filesystem::exists(ledger_file())) {
        throw InputError(
            path_.string() +
            " has an index.html that grading would replace; give --out a folder of its own");
    }
    std::error_code error;
    std::filesystem::create_directories(ledger_file().parent_path(), error);
    if (error)
        throw InputError("cannot make the folder " + path_.string() + ": " + error.message());
    const Descriptor turn = lock_file(lock());
    if (!std::filesystem::exists(ledger_file())) write({});
    ledger();
}

std::optional<Result> OutFolder::cached(const std::string& key) const {
    try {
        return result_from_json(read_file(path_ / "cache" / (key + ".json")));
    } catch (const InputError&) {
        return std::nullopt;
    }
}

void OutFolder::cache(const std::string& key, const Result& result) const {
    write_file(path_ / "cache" / (key + ".json"), to_json(result));
}

Ledger OutFolder::ledger() const {
    const CsvFile csv = read_csv(
        ledger_file(),
        [](const CsvFile& one) {
            return one.column(ledger_format) && one.header.cells.size() >= 3;
        },
        "the record of an earlier run; grade into a new folder");
    if (csv.header[1] != ledger_version) {
        throw InputError(path_.string() +
                         " was written by a newer Motes; update, or grade into a new folder");
    }
    if (csv.header[2] != assignment_) {
        throw InputError(fmt::format("{} holds the grades of {}; give {} a folder of its own",
                                     path_.string(), one_line(csv.header[2]), assignment_));
    }
    Ledger found;
    for (const Record& record : csv.records) {
        const std::string& name = record.cells[1];
        if (record[0] == "result") found.key_by_row[name] = record[2];
        // Files are removed by these names, so none may lead elsewhere.
        const bool is_stem = !name.empty() && name[0] != '.' && name.find('/') == std::string::npos;
        if (record[0] == "stem" && is_stem) found.stems.insert(name);
    }
    return found;
}

void OutFolder::write(const Ledger& ledger) const {
    std::string text = csv_line({ledger_format, ledger_version, assignment_});
    for (const auto& [id, key] : ledger.key_by_row) text += csv_line({"result", id, key});
    for (const std::string& stem : ledger.stems) text += csv_line({"stem", stem, ""});
    write_file(ledger_file(), text);
}

void OutFolder::write_grades(const std::string& csv) const {
    const std::filesystem::path file = path_ / "grades.csv";
    const std::string before = std::filesystem::exists(file) ? read_file(file) : csv;
    if (before != csv) {
        const auto kept = [&](int number) {
            return path_ / "earlier" / fmt::format("grades-{}.csv", number);
        };
        int number = 1;
        while (std::filesystem::exists(kept(number))) ++number;
        write_file(kept(number), before);
    }
    write_file(file, csv);
}

}  // namespace motes::grading

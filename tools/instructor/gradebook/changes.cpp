#include "tools/instructor/gradebook/changes.hpp"

#include <fmt/format.h>

#include "autograder/mark/result.hpp"
#include "tools/instructor/gradebook/csv.hpp"
#include "tools/instructor/text/names.hpp"

namespace motes::grading {

WrittenScores written_scores(const std::filesystem::path& grades_csv) {
    WrittenScores scores;
    try {
        const CsvFile csv = read_csv(
            grades_csv, [](const CsvFile& one) { return one.column("id") && one.column("score"); },
            "");
        const auto id = csv.column("id");
        const auto score = csv.column("score");
        for (const Record& record : csv.records) {
            if (!record[score].empty()) scores[one_line(record[id])] = one_line(record[score]);
        }
    } catch (const InputError&) {
        return {};
    }
    return scores;
}

std::vector<std::string> changed_scores(WrittenScores earlier, const std::vector<Row>& rows) {
    std::vector<std::string> lines;
    for (const Row& row : rows) {
        const auto before = earlier.extract(inert(row.id));
        if (!before) continue;
        const std::string now = row.grade.score ? points_text(*row.grade.score) : row.grade.status;
        // A spreadsheet may have saved 7.5 as 7,50.
        const std::optional<double> number = parse_decimal(before.mapped());
        if (now != (number ? points_text(*number) : before.mapped()))
            lines.push_back(fmt::format("{}: {}, was {}", row.who(), now, before.mapped()));
    }
    for (const auto& [id, score] : earlier)
        lines.push_back(fmt::format("{}: not in this download, was {}", id, score));
    return lines;
}

}  // namespace motes::grading

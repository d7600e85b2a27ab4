#include "tools/instructor/gradebook/overrides.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "autograder/mark/result.hpp"
#include "autograder/text/strings.hpp"
#include "tools/instructor/gradebook/csv.hpp"
#include "tools/instructor/text/names.hpp"

namespace motes::grading {
namespace {

constexpr const char* override_columns =
    "id, name, score, extension, excused, note, file, submission";

std::optional<bool> parse_truth(const std::string& text) {
    const std::string word = " " + lower_case(text) + " ";
    const auto among = [&](std::string_view words) {
        return words.find(word) != std::string::npos;
    };
    if (among(" yes y true x ex excused ")) return true;
    if (text.empty() || among(" no n false 0 - ")) return false;
    return std::nullopt;
}

// A misspelt column would lose its decisions without a word.
void check_override_columns(const CsvFile& csv) {
    const std::string known = fmt::format(" {}, notes, email,", override_columns);
    for (std::size_t i = 0; i < csv.header.cells.size(); ++i) {
        const std::string name = csv.header[i];
        const bool is_known = known.find(" " + lower_case(name) + ",") != std::string::npos;
        const bool is_used = std::any_of(csv.records.begin(), csv.records.end(),
                                         [&](const Record& record) { return !record[i].empty(); });
        if (is_used && (!is_known || csv.column(name) != i)) {
            throw csv.error(
                csv.header,
                fmt::format("column {}, '{}', is unknown or repeated; the columns are {}", i + 1,
                            name, override_columns));
        }
    }
}

std::optional<double> override_score(const CsvFile& csv, const Record& record, double max_score) {
    const std::optional<std::size_t> column = csv.column("score");
    const std::string text = record[column];
    if (!column || text.empty()) return std::nullopt;
    const std::string next = *column + 1 < record.cells.size() ? record.cells[*column + 1] : "";
    const std::string next_name = next.empty() ? "" : lower_case(csv.header[*column + 1]);
    const bool may_be_digits = next_name == "id" || next_name == "submission" ||
                               (next_name == "excused" && (next == "0" || next == "1"));
    if (csv.separator == ',' && is_digits(text) && is_digits(next) && !may_be_digits) {
        throw csv.error(
            record,
            fmt::format("'{0},{1}' reads as two cells; for one score write {0}.{1}", text, next));
    }
    if (const std::optional<double> score = parse_points(text, max_score)) return score;
    throw csv.error(
        record, fmt::format("the score is '{}'; expected points from 0 to {}, such as 1.5, or a "
                            "share, such as 75%",
                            text, points_text(max_score)));
}

std::optional<Extension> override_extension(const CsvFile& csv, const Record& record) {
    const std::string text = record[csv.column("extension")];
    if (const std::optional<bool> granted = parse_truth(text)) {
        return *granted ? std::optional(Extension{}) : std::nullopt;
    }
    if (const std::optional<Seconds> until = parse_moment(text)) return Extension{.until = until};
    const std::optional<Seconds> length = parse_duration(text);
    if (length && text.find_first_of("-/:") == std::string::npos)
        return Extension{.length = length};
    throw csv.error(record,
                    "the extension is '" + text +
                        "'; expected yes, a length such as '3 days', or a date such as 2030-02-04");
}

Override read_override(const CsvFile& csv, const Record& record, double max_score) {
    Override decision{.place = fmt::format("{}:{}", csv.file, record.line),
                      .id = one_line(record[csv.column("id")]),
                      .score = override_score(csv, record, max_score),
                      .extension = override_extension(csv, record),
                      .note = one_line(record[csv.column("note")] + record[csv.column("notes")]),
                      .submission = one_line(record[csv.column("submission")])};
    if (decision.id.empty()) throw csv.error(record, "the id is empty");

    const std::string excused = record[csv.column("excused")];
    const std::optional<bool> truth = excused == "1" ? true : parse_truth(excused);
    if (!truth) throw csv.error(record, "excused is '" + excused + "'; expected yes or no");
    decision.excused = *truth;
    if (decision.excused && decision.score) {
        throw csv.error(record, "the student is both excused and given a score");
    }
    for (const std::string& path :
         split_lines(replace_all(record[csv.column("file")], "|", "\n"))) {
        if (!trim(path).empty()) decision.files.emplace_back(trim(path));
    }
    return decision;
}

}  // namespace

std::optional<double> parse_points(const std::string& text, double max_score) {
    const bool is_share = text.ends_with('%');
    const std::optional<double> number =
        parse_decimal(std::string(trim(text.substr(0, text.size() - (is_share ? 1 : 0)))));
    if (!number || *number > (is_share ? 100 : max_score)) return std::nullopt;
    return is_share ? *number * max_score / 100 : *number;
}

std::vector<Override> read_overrides(const std::filesystem::path& file, double max_score) {
    const CsvFile csv = read_csv(
        file, [](const CsvFile& one) { return one.column("id").has_value(); },
        fmt::format("a header with id and any of the other columns ({})", override_columns));
    check_override_columns(csv);
    std::vector<Override> decisions;
    for (const Record& record : csv.records) {
        decisions.push_back(read_override(csv, record, max_score));
    }
    return decisions;
}

}  // namespace motes::grading

#include "tools/instructor/gradebook/overrides.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "autograder/mark/result.hpp"
#include "autograder/text/strings.hpp"
#include "tools/instructor/gradebook/csv.hpp"
#include "tools/instructor/text/names.hpp"
#include "tools/instructor/text/typed.hpp"

namespace motes::grading {
namespace {

const Cells override_columns{"id",   "name",    "score", "extension", "excused",
                             "note", "comment", "file",  "submission"};

std::optional<bool> parse_truth(const std::string& text) {
    const std::string word = " " + plain_form(text) + " ";
    const auto among = [&](std::string_view words) {
        return words.find(word) != std::string::npos;
    };
    if (text.find(' ') != std::string::npos) return std::nullopt;
    if (among(" yes y true x ex excused ")) return true;
    if (text.empty() || among(" no n false 0 - ")) return false;
    return std::nullopt;
}

bool could_be_a_decision(const std::string& cell) {
    return cell.find_first_of("0123456789") != std::string::npos ||
           parse_truth(cell).value_or(false);
}

// A misspelt column would lose its decisions. One of plain remarks is only passed over.
Cells unused_columns(const CsvFile& csv) {
    Cells unused;
    for (std::size_t i = 0; i < csv.header.cells.size(); ++i) {
        const std::string name = plain_form(csv.header[i]);
        const auto any_cell = [&](const auto& fits) {
            return std::any_of(csv.records.begin(), csv.records.end(),
                               [&](const Record& record) { return fits(record[i]); });
        };
        const bool is_known =
            name == "notes" || name == "email" ||
            std::count(override_columns.begin(), override_columns.end(), name) > 0;
        if (is_known && csv.column(name) == i) continue;
        if (!any_cell([](const std::string& cell) { return !cell.empty(); })) continue;
        const bool is_near = std::any_of(
            override_columns.begin(), override_columns.end(),
            [&](const std::string& known) { return name.starts_with(known.substr(0, 3)); });
        if (is_known || is_near || any_cell(could_be_a_decision)) {
            throw csv.error(
                csv.header,
                fmt::format("column {}, '{}', is unknown or repeated; the columns are {}", i + 1,
                            csv.header[i], join(override_columns, ", ")));
        }
        unused.push_back(one_line(csv.header[i]));
    }
    return unused;
}

std::optional<double> override_score(const CsvFile& csv, const Record& record, double max_score) {
    const std::optional<std::size_t> column = csv.column("score");
    const std::string text = record[column];
    if (!column || text.empty() || text == "-") return std::nullopt;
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
    if (const std::optional<Duration> length = parse_duration(text))
        return Extension{.length = length};
    throw csv.error(record, "the extension is '" + text +
                                "'; expected yes, or a length or date that can be read only one "
                                "way, such as '3 days', '2030-02-04' or '4 Feb 2030 17:00'");
}

Override read_override(const CsvFile& csv, const Record& record, double max_score) {
    Override decision{.place = fmt::format("{}:{}", csv.file, record.line),
                      .id = one_line(record[csv.column("id")]),
                      .name = one_line(record[csv.column("name")]),
                      .email = one_line(record[csv.column("email")]),
                      .score = override_score(csv, record, max_score),
                      .says_of_what = plain_form(record[csv.column("score")]).find_first_of("%/") !=
                                      std::string::npos,
                      .extension = override_extension(csv, record),
                      .note = one_line(record[csv.column("note")] + record[csv.column("notes")]),
                      .comment = record[csv.column("comment")],
                      .submission = one_line(record[csv.column("submission")])};
    if (decision.id.empty()) throw csv.error(record, "the id is empty");

    const std::string excused = record[csv.column("excused")];
    const std::optional<bool> truth = plain_id(excused) == "1" ? true : parse_truth(excused);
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
    std::string plain = plain_form(text);
    if (plain.ends_with('%')) {
        const std::optional<double> share = parse_decimal(plain.substr(0, plain.size() - 1), 100);
        return share ? std::optional(*share * max_score / 100) : std::nullopt;
    }
    for (const std::string_view unit : {"points", "point", "pts", "pt"}) {
        if (plain.ends_with(unit)) plain.resize(plain.size() - unit.size());
    }
    const double most = max_score + 1e-9;  // The sum of the tasks' points may fall just short.
    const std::size_t slash = plain.find('/');
    if (slash != std::string::npos &&
        parse_decimal(plain.substr(slash + 1), most).value_or(-1) < max_score - 1e-9) {
        return std::nullopt;
    }
    return parse_decimal(plain.substr(0, slash), most);
}

Overrides read_overrides(const std::filesystem::path& file, double max_score) {
    const CsvFile csv = read_csv(
        file, [](const CsvFile& one) { return one.column("id").has_value(); },
        fmt::format("a header with id and any of the other columns ({})",
                    join(override_columns, ", ")));
    Overrides overrides{.unused_columns = unused_columns(csv)};
    for (const Record& record : csv.records)
        overrides.decisions.push_back(read_override(csv, record, max_score));
    return overrides;
}

}  // namespace motes::grading

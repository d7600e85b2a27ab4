#include "autograder/mark/answer_files.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "autograder/checks/wire.hpp"
#include "autograder/text/digest.hpp"
#include "framework/errors.hpp"

namespace motes {
namespace {

constexpr std::string_view answers_signature = "motes-answers";
constexpr std::uint64_t answers_format = 1;

std::string sealed(const WireWriter& body) {
    WireWriter file;
    file.text(answers_signature).count(answers_format).count(Digest().add(body.bytes()).value());
    return file.text(body.bytes()).bytes();
}

/// Calls `read_one` until the file's body is used up.
template <class ReadOne>
void read_sealed(const std::filesystem::path& path, const ReadOne& read_one) {
    try {
        const std::string bytes = read_file(path);
        WireReader file(bytes);
        if (file.text() != answers_signature) throw WireError("it is not a file of answers");
        if (file.count() > answers_format) throw WireError("it is from a newer Motes");
        const std::uint64_t digest = file.count();
        const std::string body = file.text();
        if (Digest().add(body).value() != digest) throw WireError("it is damaged");
        for (WireReader in(body); !in.at_end();) read_one(in);
    } catch (const WireError& error) {
        throw SetupError(fmt::format("cannot use {}: {}", path.string(), error.what()));
    }
}

}  // namespace

std::string encode_table(const Checks& checks, const CaseTable& table) {
    WireWriter out;
    for (std::size_t i = 0; i < table.cases.size(); ++i) {
        out.text(checks.all[table.cases[i].check].name).values(table.cases[i].inputs);
        out.values(table.expected[i]);
    }
    return sealed(out);
}

std::string encode_fingerprints(const std::vector<Fingerprint>& fingerprints) {
    WireWriter out;
    for (const Fingerprint& fingerprint : fingerprints) {
        out.text(fingerprint.mistake).count(fingerprint.outcomes.size());
        for (const Values& outcome : fingerprint.outcomes) out.values(outcome);
    }
    return sealed(out);
}

CaseTable read_table(const std::filesystem::path& file, const Checks& checks,
                     const std::string& task) {
    CaseTable table;
    read_sealed(file, [&](WireReader& in) {
        const std::string name = in.text();
        const auto check =
            std::find_if(checks.all.begin(), checks.all.end(),
                         [&](const Check& one) { return one.task == task && one.name == name; });
        if (check == checks.all.end())
            throw WireError("it was recorded for other checks than these");
        table.cases.push_back({static_cast<std::size_t>(check - checks.all.begin()), in.values()});
        table.expected.push_back(in.values());
    });
    return table;
}

std::vector<Fingerprint> read_fingerprints(const std::filesystem::path& file) {
    std::vector<Fingerprint> fingerprints;
    read_sealed(file, [&](WireReader& in) {
        Fingerprint& fingerprint = fingerprints.emplace_back(Fingerprint{in.text()});
        for (std::uint64_t left = in.count(); left > 0; --left)
            fingerprint.outcomes.push_back(in.values());
    });
    return fingerprints;
}

}  // namespace motes

#include "autograder/checks/task_checks.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "framework/errors.hpp"
#include "framework/join.hpp"

namespace motes {
namespace {

using Names = std::vector<std::string>;

/// A name for each quantity of `parts`, which come with the names of their fields. `given` has one
/// for each quantity, or else one for each part.
Names quantity_names(const std::string& task, const std::vector<Values>& parts,
                     const Names& given) {
    Names names;
    Names fields;
    for (std::size_t part = 0; part < parts.size(); ++part) {
        for (const Quantity& field : parts[part].quantities) {
            const std::string whole = part < given.size() ? given[part] : "?";
            names.push_back(field.name.empty() ? whole : whole + '.' + field.name);
            fields.push_back(field.name.empty() ? whole : field.name);
        }
    }
    if (given.size() == names.size()) return given;
    // The first part is what the task is about, so its "position" needs no "body." unless it would
    // be taken for another. That also gives it the same name before and after.
    const auto first_end = fields.begin() + (parts.empty() ? 0 : std::ssize(parts[0].quantities));
    if (std::find_first_of(fields.begin(), first_end, first_end, fields.end()) == first_end)
        std::copy(fields.begin(), first_end, names.begin());
    const auto is_unknown = [](const std::string& name) { return name.find('?') < name.size(); };
    if (given.size() > parts.size() || std::any_of(names.begin(), names.end(), is_unknown)) {
        throw SetupError(
            fmt::format("a check of {} has {} quantities, and the names '{}' do not fit them; give "
                        "a name for each",
                        task, names.size(), join(given, ", ")));
    }
    return names;
}

Values with_names(Values values, const Names& names) {
    for (std::size_t i = 0; i < names.size(); ++i) values.quantities.at(i).name = names[i];
    return values;
}

}  // namespace

CheckDraft::CheckDraft(Checks& checks, const char* header_names, std::size_t member,
                       std::initializer_list<bool> callbacks, std::initializer_list<Values> inputs,
                       const char* own_names)
    : checks_(&checks), header_names_(header_names), check_(std::make_shared<Check>()) {
    const Declared task = declared_in(header_names).at(member);
    check_->task = task.name;
    Names given = split_names(own_names);
    std::ptrdiff_t borrowed = 0;
    for (std::size_t i = 0; i < std::min(task.parts.size(), callbacks.size()); ++i) {
        if (!callbacks.begin()[i] && given.size() < inputs.size())
            given.insert(given.begin() + borrowed++, task.parts[i]);
    }
    input_names_ = quantity_names(task.name, inputs, given);
}

CheckDraft::CheckDraft(const CheckDraft& other) = default;
CheckDraft::~CheckDraft() = default;

CheckDraft CheckDraft::added(const std::string& name, double share) const {
    Check& check = checks_->all.emplace_back(*check_);
    check.name = name;
    check.share = share;
    CheckDraft copy = *this;
    copy.check_ = {check_, &check};  // `checks_` owns it
    return copy;
}

Values CheckDraft::named(const Packer& inputs) const {
    return with_names(inputs.values(), input_names_);
}

void CheckDraft::cases(int count, const DrawAny& draw, bool is_stretched) const {
    check_->cases_of_any_size(
        count, [draw, names = input_names_](Any& any) { return with_names(draw(any), names); });
    if (!is_stretched) check_->draw_any = nullptr;
}

void CheckDraft::runs(const std::function<Values(const Module&, const Values&)>& run,
                      const Packer& result, const char* names) const {
    const bool is_plain = result.values().quantities.at(0).name.empty();
    const Names given = split_names(is_plain && *names == '\0' ? "result" : names);
    check_->run = [run, all = quantity_names(check_->task, {result.values()}, given)](
                      const Module& module, const Values& in) {
        return with_names(run(module, in), all);
    };
}

}  // namespace motes

#include "tools/instructor/gradebook/matching.hpp"

#include <algorithm>
#include <set>

#include "autograder/text/strings.hpp"
#include "tools/instructor/text/names.hpp"

namespace motes::grading {
namespace {

// Spreadsheets drop the zeros at the front of a student number.
std::string id_key(const std::string& id) {
    return is_digits(id) ? id.substr(std::min(id.find_first_not_of('0'), id.size() - 1))
                         : lower_case(id);
}

std::vector<std::string> name_words(const std::string& name) {
    std::vector<std::string> words(1);
    for (const char letter : lower_case(name)) {
        const bool in_word = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') ||
                             static_cast<unsigned char>(letter) >= 0x80;
        if (in_word) words.back() += letter;
        if (!in_word && !words.back().empty()) words.emplace_back();
    }
    if (words.back().empty()) words.pop_back();
    return words;
}

std::string name_key(const std::string& name) {
    std::vector<std::string> words = name_words(name);
    std::sort(words.begin(), words.end());
    return join(words, " ");
}

// Moodle drops from a folder's name the punctuation that file names cannot hold.
std::string group_key(const std::string& name) {
    return join(name_words(name), "");
}

template <class Index>
std::set<const Student*> students_under(const Index& index, const std::string& key) {
    const auto found = index.find(key);
    if (key.empty() || found == index.end()) return {};
    return {found->second.begin(), found->second.end()};
}

const Student* only_student(const std::set<const Student*>& students) {
    return students.size() == 1 ? *students.begin() : nullptr;
}

}  // namespace

RosterIndex::RosterIndex(const Roster& roster) : lms_(roster.lms) {
    for (const Student& student : roster.students) {
        by_id_[id_key(student.id)].push_back(&student);
        by_name_[name_key(student.name)].push_back(&student);
        if (!student.group.empty()) by_group_[group_key(student.group)].push_back(&student);
        for (const std::string& id : student.other_ids) {
            by_other_id_[id_key(id)].push_back(&student);
            by_other_id_[id_key(id.substr(0, id.find('@')))].push_back(&student);
        }
    }
}

std::vector<const Student*> RosterIndex::group(const Submission& submission) const {
    if (submission.origin != Origin::moodle) return {};
    const auto found = by_group_.find(group_key(submission.authors[0].name));
    if (found == by_group_.end()) return {};
    const std::vector<const Student*>& members = found->second;
    const bool one_group = std::all_of(members.begin(), members.end(), [&](const Student* member) {
        return member->group == members[0]->group;
    });
    return one_group ? members : std::vector<const Student*>{};
}

const Student* RosterIndex::student(const Submission& submission, const Author& author) const {
    if (submission.anonymous) return nullptr;
    if (submission.origin == Origin::gradescope) {
        std::set<const Student*> found = students_under(by_other_id_, id_key(author.id));
        found.merge(students_under(by_other_id_, id_key(author.email)));
        return only_student(found);
    }
    if (submission.origin == Origin::folder) {
        const Student* found = known_as(author.id);
        if (found == nullptr) found = known_as(author.name);
        return found != nullptr ? found
                                : only_student(students_under(by_name_, name_key(author.name)));
    }
    const Student* found = only_student(students_under(by_id_, id_key(author.id)));
    if (found == nullptr || submission.origin != lms_) return nullptr;
    // In a Moodle download the number may be a group's, and a participant's only by chance.
    const bool named =
        lms_ == Origin::moodle && !found->name.empty() && author.name != "Participant";
    return named && !could_be_one_name(author.name, found->name) ? nullptr : found;
}

const Student* RosterIndex::known_as(const std::string& text) const {
    std::set<const Student*> found = students_under(by_id_, id_key(text));
    found.merge(students_under(by_other_id_, id_key(text)));
    return only_student(found);
}

bool could_be_one_name(const std::string& first, const std::string& second) {
    const std::string letters = group_key(first);
    const std::vector<std::string> words = name_words(second);
    return letters == group_key(second) ||
           std::any_of(words.begin(), words.end(),
                       [&](const std::string& word) {
                           return word.size() > 2 && letters.find(word) != std::string::npos;
                       }) ||
           name_key(first) == name_key(second);
}

}  // namespace motes::grading

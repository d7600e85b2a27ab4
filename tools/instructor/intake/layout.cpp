#include "tools/instructor/intake/layout.hpp"

#include <algorithm>

#include "autograder/text/strings.hpp"
#include "tools/instructor/intake/file_names.hpp"
#include "tools/instructor/text/names.hpp"

namespace motes::grading {
namespace {

std::vector<std::string> underscore_fields(const std::string& name) {
    std::vector<std::string> fields(1);
    for (const char letter : name) {
        if (letter == '_') {
            fields.emplace_back();
        } else {
            fields.back() += letter;
        }
    }
    return fields;
}

Label label_for(Origin origin, const std::string& id, const std::string& name) {
    Label label{.owner = id};
    label.submission.origin = origin;
    label.submission.id = one_line(id);
    label.submission.authors = {{label.submission.id, one_line(name)}};
    return label;
}

// NAME[_LATE]_USER_FILE_its name, NAME[_LATE]_USER_text.html, or [LATE_]anon_ID_FILE_its name.
std::optional<Label> canvas_label(const std::string& name) {
    const std::vector<std::string> fields = underscore_fields(name);
    const auto joined = [&](std::size_t from, std::size_t to) {
        return join({fields.begin() + from, fields.begin() + to}, "_");
    };
    for (std::size_t user = 1; user + 1 < fields.size(); ++user) {
        const std::string before = lower_case(joined(0, user));
        const bool anonymous = before == "anon" || before == "late_anon";
        const bool upload = is_digits(fields[user + 1]) && user + 2 < fields.size();
        const bool typed = fields[user + 1] == "text.html" || fields[user + 1] == "link.html";
        if (!(anonymous || is_digits(fields[user])) || !(upload || typed)) continue;

        const bool late = before.ends_with("_late");
        Label label = label_for(Origin::canvas, fields[user], joined(0, late ? user - 1 : user));
        const std::size_t own = upload ? user + 2 : user + 1;
        label.own_name = joined(own, fields.size());
        label.submission.anonymous = anonymous;
        if (anonymous) label.submission.authors[0].name = "Anonymous " + label.submission.id;
        label.submission.marked_late = late || before == "late_anon";
        if (upload) label.submission.feedback_name = one_line(joined(0, own)) + "_feedback.html";
        return label;
    }
    return std::nullopt;
}

// NAME_ID_assignsubmission_PLUGIN, followed by nothing, by "_", or by "_" and the file's name.
std::optional<Label> moodle_label(const std::string& name, bool is_folder) {
    constexpr std::string_view marker = "_assignsubmission_";
    const std::size_t at = name.find(marker);
    if (at == std::string::npos) return std::nullopt;
    const std::string who = name.substr(0, at);
    const std::size_t last = who.rfind('_');
    const bool numbered = last != std::string::npos && is_digits(who.substr(last + 1));

    Label label = numbered ? label_for(Origin::moodle, who.substr(last + 1), who.substr(0, last))
                           : label_for(Origin::moodle, who, who);
    label.owner = who;  // A group's number may also be a participant's.
    const std::size_t plugin_end = name.find('_', at + marker.size());
    const bool underscored = plugin_end != std::string::npos;
    label.own_name = underscored ? name.substr(plugin_end + 1) : name;
    label.submission.feedback_name = one_line(who) + "_assignsubmission_file" +
                                     (underscored ? "_" : "") + (is_folder ? "/" : "") +
                                     "feedback.html";
    return label;
}

bool is_canvas_download(const Listing& listing) {
    std::map<std::string, std::string> name_by_id;
    std::size_t matches = 0;
    bool any_file = false;
    for (const auto& [name, is_folder] : listing) {
        const std::optional<Label> label = canvas_label(name);
        if (!label) continue;
        // Two names under one number: these are home-made names with, say, a date in them.
        const std::string& author = label->submission.authors[0].name;
        if (name_by_id.emplace(label->owner, author).first->second != author) return false;
        any_file |= !is_folder;
        ++matches;
    }
    return any_file && 2 * matches >= listing.size();
}

}  // namespace

Origin recognise(const Listing& listing) {
    if (listing.contains(gradescope_metadata)) return Origin::gradescope;
    if (is_canvas_download(listing)) return Origin::canvas;
    const bool moodle = std::any_of(listing.begin(), listing.end(), [](const auto& entry) {
        return moodle_label(entry.first, entry.second).has_value();
    });
    return moodle ? Origin::moodle : Origin::folder;
}

Label read_label(Origin origin, const std::string& name, bool is_folder) {
    std::optional<Label> found;
    if (origin == Origin::canvas) found = canvas_label(name);
    if (origin == Origin::moodle) found = moodle_label(name, is_folder);
    if (found) return *found;

    Label label = label_for(Origin::folder, name, is_folder ? name : without_extension(name));
    label.owner = "/" + name;
    label.own_name = name;
    return label;
}

}  // namespace motes::grading

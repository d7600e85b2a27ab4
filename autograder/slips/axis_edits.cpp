// Edits for code that works one component at a time: an axis is left out, or one axis stands for a
// direction that may point anywhere.
#include <set>

#include "autograder/slips/patching.hpp"

namespace motes::slips {
namespace {

using Form = Rewrite::Form;

/// The one axis that `node` uses, or 0.
char axis_of(const Node& node, const Survey& survey) {
    std::set<std::string> axes;
    for_each_node(node, [&](const Node& member) {
        if (member.kind == Kind::member && is_vector(survey[member[0]].shape))
            axes.insert(member.text);
    });
    return axes.size() == 1 && is_one_of(*axes.begin(), {"x", "y", "z"}) ? axes.begin()->front()
                                                                         : 0;
}

/// `node` as it would be for `axis`, or "" if its vectors have no such axis.
std::string for_axis(const Node& node, char axis, const Survey& survey) {
    std::string text = survey.text(node);
    bool can = axis_of(node, survey) != 0;
    for_each_node(node, [&](const Node& member) {
        if (member.kind != Kind::member || !is_vector(survey[member[0]].shape)) return;
        can = can && axis >= 'x' && axis - 'x' < std::min(3, survey[member[0]].shape[3] - '0');
        text[member.span.end - 1 - node.span.begin] = axis;
    });
    return can ? on_one_line(text) : "";
}

std::string for_next_axis(const Node& node, const Survey& survey) {
    return for_axis(node, static_cast<char>(axis_of(node, survey) + 1), survey);
}

/// The last term of `sum` may belong in the formula for another axis too.
void add_to_other_axes(const Part& sum, const Survey& survey, Edits& edits) {
    const Node& node = *sum.node;
    const char own = axis_of(node[1], survey);
    const auto is_whole = [](const Part& part) {
        return part.slot >= 0 && part.shape == "real" && part.outer()->kind() != Kind::binary;
    };
    if (own == 0 || !is_whole(sum)) return;
    for (const Part& other : survey.parts) {
        if (!is_whole(other) || other.function != sum.function ||
            other.outer()->kind() != sum.outer()->kind())
            continue;
        const char axis = axis_of(*other.node, survey);
        const std::string term = axis == own ? "" : for_axis(node[1], axis, survey);
        if (term.empty() || sum.function->span.in(survey.source).find(term) != std::string::npos ||
            !survey.can_stand_in(node[1], other.scope))
            continue;
        edits.all.push_back(
            {"missing-term",
             19,
             {{Form::expression, &other, "($0) " + node.text + ' ' + term, {other.span()}}},
             {other.span()}});
    }
}

void add_next_axis(const Part& part, const Survey& survey, Edits& edits) {
    const Node& node = *part.node;
    const bool is_statement = node.kind == Kind::evaluation && part.stands_alone();
    const bool is_row = node.kind == Kind::binary && is_one_of(node.text, {"+", "&&", "||"});
    const std::string next = is_statement ? for_next_axis(node, survey)
                             : is_row     ? for_next_axis(node[1], survey)
                                          : "";
    if (next.empty() || part.function->span.in(survey.source).find(next) != std::string::npos)
        return;
    const Rewrite rewrite =
        is_statement
            ? Rewrite{Form::after, &part, next}
            : Rewrite{Form::expression, &part, "$0 " + node.text + ' ' + next, {node.span}};
    edits.all.push_back({"missing-component", 14, {rewrite}, {node.span}});
}

/// `v.y = 0` may be meant for the part of v along a normal.
void add_other_direction(const Part& statement, const Survey& survey, Edits& edits) {
    const Node& action = (*statement.node)[0];
    if (action.kind != Kind::assignment || action[0].kind != Kind::member) return;
    const Part& vector = survey[action[0][0]];
    if (!is_vector(vector.shape) || !is_one_of(action.text, {"=", "*="})) return;
    for (const Variable* variable : Survey::visible(statement.scope)) {
        for (const Holder& direction : variable->holders) {
            if (direction.shape != vector.shape || variable->name() == vector.root_name()) continue;
            const std::string along = "dot($0, " + direction.text + ')';
            const std::string gain =
                action.text == "=" ? "(($1) - " + along + ')' : "(($1) - 1.0) * " + along;
            edits.all.push_back({"projection",
                                 25,
                                 {{Form::statement,
                                   &statement,
                                   "$0 += " + gain + " * " + direction.text + ';',
                                   {vector.span(), action[1].span}}},
                                 {action[0].span}});
        }
    }
}

}  // namespace

void add_axis_edits(const Survey& survey, Edits& edits) {
    for (const Part& part : survey.parts) {
        add_next_axis(part, survey, edits);
        if (part.kind() == Kind::binary && is_one_of(part.node->text, {"+", "-"}))
            add_to_other_axes(part, survey, edits);
        if (part.kind() == Kind::evaluation && part.stands_alone() && !survey.is_shader)
            add_other_direction(part, survey, edits);
    }
}

}  // namespace motes::slips

#include <algorithm>

#include "checks.hpp"
#include "spring_kind.hpp"

namespace motes::springs {
namespace {

Values grid_case(int columns, int rows, double spacing) {
    return {{"columns", columns}, {"rows", rows}, {"spacing", spacing}};
}

Check& on_every_grid(Check& check) {
    return check.example(grid_case(2, 2, 1))
        .example(grid_case(3, 2, 0.5))
        .example(grid_case(2, 3, 0.5))
        .example(grid_case(4, 1, 0.5))
        .example(grid_case(1, 4, 0.5))
        .example(grid_case(1, 1, 0.5))
        .example(grid_case(7, 6, 0.25))
        .cases(3, [](Random& any) {
            const int columns = any.integer(2, 7);
            const int rows = any.integer(2, 6);
            return grid_case(columns, rows, any.real(0.1, 2));
        });
}

/// With its springs in one fixed order, so that every right answer gives the same list.
Cloth sorted_cloth(const Tasks& code, const Values& in) {
    Cloth cloth = code.build_cloth(in["columns"], in["rows"], in["spacing"]);
    for (Spring& spring : cloth.springs) {
        if (spring.first > spring.second) std::swap(spring.first, spring.second);
    }
    std::stable_sort(cloth.springs.begin(), cloth.springs.end(),
                     [](const Spring& a, const Spring& b) {
                         return a.first != b.first ? a.first < b.first : a.second < b.second;
                     });
    return cloth;
}

void check_springs(Checks& checks, SpringKind kind, const std::string& name) {
    on_every_grid(checks.add("build_cloth", "the " + name + " springs", 2))
        .probe([kind, name](const Tasks& code, const Values& in) {
            std::vector<Vec2> ends;
            std::vector<double> rest_lengths;
            for (const Spring& spring : sorted_cloth(code, in).springs) {
                if (kind_of(spring, in["columns"], in["rows"]) != kind) continue;
                ends.emplace_back(spring.first, spring.second);
                rest_lengths.push_back(spring.rest_length);
            }
            return Values{{name + " pairs", ends}, {name + " rest lengths", rest_lengths}};
        });
}

Values count_strays(const Tasks& code, const Values& in) {
    const Cloth cloth = sorted_cloth(code, in);
    int strays = 0;
    Vec2 example;
    for (const Spring& spring : cloth.springs) {
        if (kind_of(spring, in["columns"], in["rows"]) != SpringKind::stray) continue;
        if (strays++ == 0) example = {spring.first, spring.second};
    }
    return {{"stray springs", strays},
            {"first stray", example},
            {"springs", static_cast<int>(cloth.springs.size())}};
}

std::string name_a_stray(const Values& in, const Values& out) {
    if (out["stray springs"].whole() == 0) return "";
    return "With " + quantity_text(in["columns"]) + " columns and " + quantity_text(in["rows"]) +
           " rows you join the indices " + quantity_text(out["first stray"]) +
           ", which are not partners. Look at what happens at the edges of the cloth.";
}

}  // namespace

void check_cloth(Checks& checks) {
    on_every_grid(checks.add("build_cloth", "the particles"))
        .probe([](const Tasks& code, const Values& in) {
            return Values{{"positions", sorted_cloth(code, in).positions}};
        });
    check_springs(checks, SpringKind::stretch, "stretch");
    check_springs(checks, SpringKind::shear, "shear");
    check_springs(checks, SpringKind::bend, "bend");
    // First, a grid so wide that a spring which wraps round an edge cannot pass for another kind.
    on_every_grid(
        checks.add("build_cloth", "those springs and no others").example(grid_case(5, 3, 1)))
        .probe(count_strays)
        .observes(name_a_stray);
}

}  // namespace motes::springs

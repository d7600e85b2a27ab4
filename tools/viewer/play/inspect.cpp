#include "tools/viewer/play/inspect.hpp"

#include <algorithm>
#include <cctype>
#include <cstdlib>

namespace motes {
namespace {

template <class Item>
std::size_t result_places(const std::vector<Item>& items) {
    std::size_t count = 0;
    for (const Item& item : items) count += item.role == Role::result ? item.places.size() : 0;
    return count;
}

template <class Item>
bool any_beyond(const std::vector<Item>& items, Place centre, float reach) {
    const auto beyond = [=](Place place) {
        const Place offset = abs(place - centre);
        return !(offset.x + offset.y + offset.z < reach);  // true for NaN
    };
    return std::any_of(items.begin(), items.end(), [&](const Item& item) {
        return item.role == Role::result &&
               std::any_of(item.places.begin(), item.places.end(), beyond);
    });
}

struct PrintedNumber {
    double value = 0;
    double last_digit = 0;  ///< 0 for a whole number, which is exact.
};

bool at_number(const char* text) {
    return std::isdigit(static_cast<unsigned char>(text[*text == '-' || *text == '+'])) != 0;
}

PrintedNumber take_number(const char*& text) {
    char* end = nullptr;
    PrintedNumber number{std::strtod(text, &end)};
    const std::string spelling(text, end - text);
    text = end;
    const std::size_t exponent = std::min(spelling.find_first_of("eE"), spelling.size());
    if (const std::size_t point = spelling.find('.'); point != std::string::npos) {
        const double power =
            exponent < spelling.size() ? std::strtod(&spelling[exponent + 1], nullptr) : 0;
        number.last_digit = pow(10, power - static_cast<double>(exponent - point - 1));
    }
    return number;
}

void add_entry(std::vector<LegendEntry>& legend, const LegendEntry& entry) {
    const auto is_namesake = [&](const LegendEntry& other) { return other.name == entry.name; };
    if (!entry.name.empty() && std::none_of(legend.begin(), legend.end(), is_namesake))
        legend.push_back(entry);
}

LegendEntry::Mark line_mark(bool dashed) {
    return dashed ? LegendEntry::Mark::dashes : LegendEntry::Mark::line;
}

}  // namespace

bool has_blown_up(const Picture& picture) {
    const Place centre = place((picture.view.low + picture.view.high) / 2);
    const auto reach = static_cast<float>(5000 * distance(picture.view.low, picture.view.high));
    return any_beyond(picture.points, centre, reach) || any_beyond(picture.lines, centre, reach) ||
           any_beyond(picture.surfaces, centre, reach);
}

bool hides_a_ghost(const Picture& picture) {
    const bool solid = picture.view.three_dimensional;
    const auto is_result = [](const Backdrop& backdrop) { return backdrop.role == Role::result; };
    return result_places(picture.points) > (solid ? 100U : 1500U) ||
           result_places(picture.surfaces) > 300 ||
           std::any_of(picture.backdrops.begin(), picture.backdrops.end(), is_result);
}

bool has_geometry(const Picture& picture) {
    return !picture.points.empty() || !picture.lines.empty() || !picture.surfaces.empty() ||
           !picture.backdrops.empty() || !picture.labels.empty();
}

bool texts_agree(const std::string& one, const std::string& other) {
    const char* first = one.c_str();
    const char* second = other.c_str();
    while (*first != '\0' || *second != '\0') {
        if (at_number(first) && at_number(second)) {
            const PrintedNumber a = take_number(first);
            const PrintedNumber b = take_number(second);
            const double allowed = std::max(1.5 * std::min(a.last_digit, b.last_digit), 1e-10);
            if (abs(a.value - b.value) > allowed) return false;
        } else if (*first++ != *second++) {
            return false;
        }
    }
    return true;
}

std::optional<std::string> correction(const Readout& readout, const Picture& expected) {
    for (const Readout& right : expected.readouts) {
        if (right.name != readout.name) continue;
        if (readout.value.ends_with(" ms") || texts_agree(readout.value, right.value)) break;
        return right.value;
    }
    return std::nullopt;
}

const Plot* expected_plot(const Picture& picture, std::size_t index, const Picture* expected) {
    if (expected == nullptr) return nullptr;
    if (expected->plots.size() == picture.plots.size()) return &expected->plots[index];
    for (const Plot& plot : expected->plots) {
        if (plot.title == picture.plots[index].title) return &plot;
    }
    return nullptr;
}

std::vector<LegendEntry> legend_of(const Picture& picture) {
    const auto colour_of = [](const auto& item) {
        return item.colours.empty() ? item.colour : item.colours[item.colours.size() / 2];
    };
    std::vector<LegendEntry> legend;
    for (const Lines& lines : picture.lines)
        add_entry(legend, {lines.name, colour_of(lines), line_mark(lines.dashed)});
    for (const Points& points : picture.points)
        add_entry(legend, {points.name, colour_of(points), LegendEntry::Mark::dot});
    return legend;
}

std::vector<LegendEntry> legend_of(const Plot& plot) {
    std::vector<LegendEntry> legend;
    for (const Series& series : plot.series)
        add_entry(legend, {series.name, series.colour, line_mark(series.dashed)});
    return legend;
}

}  // namespace motes

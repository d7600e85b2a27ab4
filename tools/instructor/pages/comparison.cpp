#include "tools/instructor/pages/comparison.hpp"

#include <algorithm>
#include <cmath>

#include "autograder/checks/images.hpp"
#include "autograder/mark/png.hpp"
#include "tools/instructor/pages/chart.hpp"

namespace motes::grading {
namespace {

/// Components `across` and `up` of each item. A component of -1 is the item's index.
std::vector<Vec2> projected(const Quantity& quantity, int across, int up) {
    std::vector<Vec2> points;
    for (std::size_t i = 0; i < quantity.size(); ++i) {
        const auto component = [&](int which) {
            return which < 0 ? static_cast<double>(i)
                             : quantity.numbers[i * quantity.width + which];
        };
        points.push_back({component(across), component(up)});
    }
    return points;
}

std::vector<ChartSeries> both_projected(const Quantity& expected, const Quantity& actual,
                                        int across, int up) {
    return {{"expected", projected(expected, across, up)},
            {"yours", projected(actual, across, up)}};
}

// The points of a path follow on from one another; joining those of a cloud would be a scribble.
bool is_path(const std::vector<Vec2>& points) {
    double onward = 0;
    for (std::size_t i = 2; i < points.size(); ++i) {
        onward += dot(points[i] - points[i - 1], points[i - 1] - points[i - 2]) > 0 ? 1 : 0;
    }
    return points.size() > 2 && onward >= 0.75 * (points.size() - 2);
}

Chart plane_chart(const Quantity& expected, const Quantity& actual, int up) {
    Chart chart{.x_label = expected.name + " x",
                .y_label = expected.name + (up == 1 ? " y" : " z"),
                .marks = Chart::Marks::arrows,
                .same_scale = true,
                .series = both_projected(expected, actual, 0, up)};
    const std::vector<Vec2>& right = chart.series[0].points;
    const std::vector<Vec2>& yours = chart.series[1].points;
    if (expected.is_list) {
        chart.marks = is_path(right) ? Chart::Marks::lines : Chart::Marks::dots;
    } else if (right.size() == 1 && yours.size() == 1 &&
               distance(right[0], yours[0]) < 0.04 * length(right[0])) {
        // Seen from the origin the two would look the same.
        chart.marks = Chart::Marks::dots;
        chart.y_label += ", close up";
    }
    return chart;
}

// An error too small to see beside the values still shows here, and so does where it begins.
Chart error_chart(const Quantity& expected, const Quantity& actual) {
    std::vector<Vec2> errors;
    for (std::size_t i = 0; i < std::min(expected.size(), actual.size()); ++i) {
        double distance = 0;
        for (std::size_t n = i * expected.width; n < (i + 1) * expected.width; ++n) {
            distance = std::hypot(distance, actual.numbers[n] - expected.numbers[n]);
        }
        errors.push_back({static_cast<double>(i), distance});
    }
    return {.x_label = "index",
            .y_label = "distance from the expected",
            .marks = Chart::Marks::lines,
            .whole_x = true,
            .series = {{"bad", errors}}};
}

Chart number_line(const Quantity& expected, const Quantity& actual) {
    return {.x_label = expected.name,
            .whole_x = expected.kind != Quantity::Kind::real,
            .series = both_projected(expected, actual, 0, -1)};
}

std::vector<Chart> quantity_charts(const Quantity& expected, const Quantity& actual) {
    if (expected.width != actual.width || expected.width > 3) return {};
    std::vector<Chart> charts;
    for (int up = 1; up < expected.width; ++up) charts.push_back(plane_chart(expected, actual, up));
    if (expected.width == 1 && expected.is_list) {
        charts.push_back({.x_label = "index",
                          .y_label = expected.name,
                          .marks = Chart::Marks::lines,
                          .whole_x = true,
                          .series = both_projected(expected, actual, -1, 0)});
    } else if (expected.width == 1 && expected.kind != Quantity::Kind::truth) {
        charts.push_back(number_line(expected, actual));
    }
    if (expected.is_list && expected.size() > 1) charts.push_back(error_chart(expected, actual));
    return charts;
}

std::string image_figure(const Image& image, const std::string& caption) {
    return "<figure><img src=\"" + png_data_url(image) + "\" alt=\"" + caption + "\"><figcaption>" +
           caption + "</figcaption></figure>\n";
}

std::string chart_caption(const Chart& chart, const Quantity& actual) {
    if (chart.series.size() == 1) return "How far each of yours is off";
    const bool complete = std::all_of(actual.numbers.begin(), actual.numbers.end(), is_drawable);
    return std::string(
               R"(<span class="expected">○ expected</span> &emsp; <span class="yours">● yours</span>)") +
           (complete ? "" : "<br>Infinity and NaN are left out.");
}

}  // namespace

std::string comparison_html(const FailingCase& failure) {
    if (const std::optional<ImageComparison> images = compare_images(failure)) {
        return "<div class=\"plots\">" + image_figure(images->yours, "Yours") +
               image_figure(images->expected, "Expected") +
               image_figure(images->difference, "Difference, shown bright") + "</div>\n";
    }
    // Where only a law was broken, no quantity is singled out.
    const auto& all = failure.expected.quantities;
    const Quantity* expected = failure.quantity.empty() && !all.empty()
                                   ? &all.front()
                                   : failure.expected.find(failure.quantity);
    const Quantity* actual = expected != nullptr ? failure.actual.find(expected->name) : nullptr;
    if (actual == nullptr) return "";

    std::string html;
    for (const Chart& chart : quantity_charts(*expected, *actual)) {
        const std::string svg = chart_svg(chart);
        if (svg.empty()) continue;
        html += "<figure>" + svg + "<figcaption>" + chart_caption(chart, *actual) +
                "</figcaption></figure>\n";
    }
    return html.empty() ? "" : "<div class=\"plots\">" + html + "</div>\n";
}

}  // namespace motes::grading

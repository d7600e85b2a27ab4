#include "tools/failure/drawing.hpp"

#include <algorithm>
#include <cmath>

#include "autograder/checks/images.hpp"
#include "tools/failure/among_inputs.hpp"

namespace motes {
namespace {

/// A path seldom doubles back, where a cloud in no order does so all the time.
bool is_path(const std::vector<Place>& all) {
    std::size_t reversals = 0;
    for (std::size_t i = 2; i < all.size(); ++i) {
        reversals += dot(all[i] - all[i - 1], all[i - 1] - all[i - 2]) < 0 ? 1 : 0;
    }
    return all.size() > 3 && 5 * reversals <= all.size() - 2;
}

bool has_nothing_finite(const Quantity& quantity) {
    std::size_t spoilt = 0;
    for (auto at = quantity.numbers.begin(); at != quantity.numbers.end(); at += quantity.width)
        spoilt +=
            std::all_of(at, at + quantity.width, [](double x) { return std::isfinite(x); }) ? 0 : 1;
    return spoilt > 0 && spoilt == quantity.size();
}

void draw_vectors(Picture& picture, const Values& inputs, const Quantity& expected,
                  const Quantity& actual) {
    const std::vector<Place> due = places_in(expected);
    const std::vector<Place> got = places_in(actual);
    // Seen from the origin, or beside the inputs, the two would look the same.
    const bool close =
        due.size() == 1 && got.size() == 1 && distance(due[0], got[0]) < 0.04 * length(due[0]);
    const auto add = [&](const Quantity& quantity, const Side& side) {
        const std::vector<Place> all = places_in(quantity);
        if (all.empty()) return;
        if (close || quantity.is_list || is_position(quantity)) {
            const double size = (all.size() > 30 ? 4 : 9) * side.weight;
            if (&side != &given_side && is_path(due)) picture.add(Lines{all, side.colour});
            picture.add(
                Points{.places = all, .colour = side.colour, .size = size, .name = side.name});
        } else {
            picture.add(Lines{.places = {{}, all[0]},
                              .colour = side.colour,
                              .width = 2.5 * side.weight,
                              .joining = Lines::Joining::arrows,
                              .name = side.name});
        }
        const std::string name = &side == &given_side ? "given " + quantity.name : side.name;
        if (!quantity.is_list)
            picture.add(
                Label{all[0], name + " " + item_text(quantity, 0, close ? 6 : 4), side.colour});
    };
    for (const Quantity& input : inputs.quantities) {
        const bool alike = input.name == expected.name ||
                           (is_position(input) && (is_position(expected) || expected.is_list));
        if (alike && input.width == expected.width && !close) add(input, given_side);
    }
    add(expected, expected_side);
    add(actual, actual_side);
    picture.view = {.three_dimensional = expected.width == 3,
                    .x_label = expected.name + (close ? ", close up, x" : ", x"),
                    .y_label = expected.name + ", y"};
}

Plot numbers_plot(const Quantity& expected, const Quantity& actual) {
    Plot plot = expected.is_list ? Plot{expected.name, {"index"}, {expected.name}}
                                 : Plot{.x = {expected.name}};
    for (const auto& [quantity, side] :
         {std::pair{&expected, expected_side}, {&actual, actual_side}}) {
        Series series{.name = side.name, .colour = side.colour, .dots = quantity->size() <= 60};
        for (const double value : quantity->numbers)
            series.points.push_back(expected.is_list ? Vec2(series.points.size(), value)
                                                     : Vec2(value, 0));
        plot.series.push_back(series);
    }
    return plot;
}

// An error too small to see beside the values still shows here, and so does where it begins.
Plot error_plot(const Quantity& expected, const Quantity& actual) {
    Series errors{.colour = actual_side.colour, .dots = expected.size() <= 60};
    for (std::size_t i = 0; i < std::min(expected.size(), actual.size()); ++i) {
        double distance = 0;
        for (std::size_t n = i * expected.width; n < (i + 1) * expected.width; ++n) {
            distance = std::hypot(distance, actual.numbers[n] - expected.numbers[n]);
        }
        errors.points.emplace_back(i, distance);
    }
    return {"How far each of yours is off", {"index"}, {"distance from the expected"}, {errors}};
}

void draw_images(Picture& picture, const ImageComparison& images) {
    const double height = images.expected.height / std::max<double>(images.expected.width, 1);
    const auto add = [&](const Image& image, const char* name, Colour colour) {
        const double left = 1.05 * picture.backdrops.size();
        picture.add(Backdrop{std::make_shared<Image>(image), {left, 0}, {left + 1, height}});
        picture.add(Label{place(Vec2{left, height}), name, colour});
    };
    add(images.yours, "Yours", actual_side.colour);
    add(images.expected, "Expected", expected_side.colour);
    add(images.difference, "Difference, shown bright", palette::yellow);
    picture.view.grid = false;
}

}  // namespace

Picture failure_drawing(const FailingCase& failure) {
    Picture picture;
    if (const std::optional<ImageComparison> images = compare_images(failure)) {
        draw_images(picture, *images);
        return picture;
    }
    if (failure.expected.quantities.empty()) return picture;
    // After a crash there is no answer, and where only a law was broken no quantity is singled out.
    const auto answer_to = [&](const Quantity& expected) {
        const Quantity* actual = failure.actual.find(expected.name);
        Quantity none;
        none.width = expected.width;
        return actual != nullptr ? *actual : none;
    };
    const Quantity* named = failure.expected.find(failure.quantity);
    const Quantity& expected = named != nullptr ? *named : failure.expected.quantities.front();
    const Quantity actual = answer_to(expected);
    if (actual.width != expected.width || expected.width > 3 ||
        expected.kind == Quantity::Kind::image || has_nothing_finite(actual))
        return picture;

    // A count says less than the indices that come with it.
    for (const Quantity& other : failure.expected.quantities) {
        const bool tells_more =
            &other == &expected || (!expected.is_list && expected.kind == Quantity::Kind::whole);
        if (tells_more && answer_to(other).width == other.width &&
            draw_indices(picture, failure.inputs, other, answer_to(other)))
            return picture;
    }
    if (draw_move(picture, failure) || draw_members(picture, failure.inputs, expected, actual))
        return picture;
    if (expected.width > 1) {
        draw_vectors(picture, failure.inputs, expected, actual);
    } else if (expected.is_list || expected.kind != Quantity::Kind::truth) {
        picture.add(numbers_plot(expected, actual));
    }
    if (expected.is_list && expected.size() > 1 && actual.size() > 0)
        picture.add(error_plot(expected, actual));
    return picture;
}

}  // namespace motes

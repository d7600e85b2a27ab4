#include "tools/viewer/play/failure_picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "autograder/checks/images.hpp"
#include "framework/draw/style.hpp"

namespace motes {
namespace {

struct Side {
    const char* name;
    Colour colour;
    double weight;  ///< The expected side is heavier, so that it shows round the other.
};

constexpr Side expected_side{"expected", palette::sky, 1.7};
constexpr Side actual_side{"yours", palette::vermilion, 1};
constexpr Side input_side{"", palette::grey, 0.8};

std::vector<Place> places_in(const Quantity& quantity) {
    std::vector<Place> all(quantity.size());
    for (std::size_t i = 0; i < all.size() * quantity.width; ++i) {
        all[i / quantity.width][static_cast<int>(i % quantity.width)] =
            static_cast<float>(quantity.numbers[i]);
    }
    return all;
}

bool is_position(const Quantity& quantity) {
    constexpr std::array words{"position", "point", "centre", "start", "anchor", "path", "place"};
    return std::any_of(words.begin(), words.end(), [&](const char* word) {
        return quantity.name.find(word) != std::string::npos;
    });
}

/// A path seldom doubles back, where a cloud in no order does so all the time.
bool is_path(const std::vector<Place>& all) {
    std::size_t reversals = 0;
    for (std::size_t i = 2; i < all.size(); ++i) {
        reversals += dot(all[i] - all[i - 1], all[i - 1] - all[i - 2]) < 0 ? 1 : 0;
    }
    return all.size() > 3 && 5 * reversals <= all.size() - 2;
}

std::size_t worst_item(const Quantity& expected, const Quantity& actual) {
    std::size_t worst = 0;
    double largest = 0;
    for (std::size_t i = 0; i < std::min(expected.numbers.size(), actual.numbers.size()); ++i) {
        const double gap = abs(expected.numbers[i] - actual.numbers[i]);
        if (std::isnan(gap)) return i / expected.width;
        if (gap > largest) worst = i / expected.width;
        largest = std::max(largest, gap);
    }
    return worst;
}

void add_vectors(Picture& picture, const Quantity& quantity, const Side& side, bool as_path) {
    const std::vector<Place> all = places_in(quantity);
    if (quantity.is_list || is_position(quantity)) {
        const double size = (all.size() > 30 ? 4 : 9) * side.weight;
        if (as_path) picture.add(Lines{all, side.colour});
        picture.add(Points{.places = all, .colour = side.colour, .size = size, .name = side.name});
    } else {
        picture.add(Lines{.places = {{}, all.at(0)},
                          .colour = side.colour,
                          .width = 2.5 * side.weight,
                          .joining = Lines::Joining::arrows,
                          .name = side.name});
    }
    if (quantity.is_list) return;
    const std::string name = *side.name == '\0' ? "given " + quantity.name : side.name;
    picture.add(Label{all.at(0), name + " " + item_text(quantity, 0, 4), side.colour});
}

void fit_view(Picture& picture) {
    std::vector<Place> all;
    for (const Points& item : picture.points) {
        all.insert(all.end(), item.places.begin(), item.places.end());
    }
    for (const Lines& item : picture.lines) {
        all.insert(all.end(), item.places.begin(), item.places.end());
    }
    std::erase_if(all, [](Place place) { return !is_finite(place); });
    if (all.empty()) return;
    Vec3 low = all[0];
    Vec3 high = all[0];
    for (const Vec3 corner : all) {
        low = min(low, corner);
        high = max(high, corner);
    }
    const double margin =
        low == high ? 1 : std::max(0.15 * distance(low, high), 1e-5 * length(low));
    const Vec3 room{margin, margin, picture.view.three_dimensional ? margin : 0};
    picture.view.low = low - room;
    picture.view.high = high + room;
}

void add_geometry(Picture& picture, const FailingCase& failure, const Quantity& shown) {
    const Quantity* expected = failure.expected.find(shown.name);
    const Quantity* actual = failure.actual.find(shown.name);
    const bool as_path = is_path(places_in(shown));
    for (const Quantity& input : failure.inputs.quantities) {
        const bool alike = input.name == shown.name ||
                           (is_position(input) && (is_position(shown) || shown.is_list));
        if (alike && input.width == shown.width) add_vectors(picture, input, input_side, false);
    }
    if (expected != nullptr) add_vectors(picture, *expected, expected_side, as_path);
    if (actual != nullptr) add_vectors(picture, *actual, actual_side, as_path);
    picture.view = {.three_dimensional = shown.width == 3,
                    .x_label = shown.name + ", x",
                    .y_label = shown.name + ", y"};
    fit_view(picture);
}

void add_plot(Picture& picture, const FailingCase& failure, const std::string& name) {
    Plot plot{name, {"item"}, {name}};
    const auto add = [&](const Values& values, const Side& side) {
        const Quantity* quantity = values.find(name);
        if (quantity == nullptr) return;
        Series series{.name = side.name, .colour = side.colour, .dots = quantity->size() <= 60};
        for (const double value : quantity->numbers) {
            series.points.emplace_back(series.points.size(), value);
        }
        plot.series.push_back(series);
    };
    add(failure.expected, expected_side);
    add(failure.actual, actual_side);
    picture.add(plot);
}

/// In whole pixels, which enlarging would otherwise blur.
std::shared_ptr<const Image> enlarged(const Image& image) {
    const int factor = std::max(1, 1024 / std::max({image.width, image.height, 1}));
    auto large = std::make_shared<Image>(Image{image.width * factor, image.height * factor});
    large->pixels.reserve(image.pixels.size() * factor * factor);
    for (int y = 0; y < large->height; ++y) {
        for (int x = 0; x < large->width; ++x) {
            const auto pixel = image.pixels.begin() + 4 * (y / factor * image.width + x / factor);
            large->pixels.insert(large->pixels.end(), {pixel[0], pixel[1], pixel[2], 255});
        }
    }
    return large;
}

void add_images(Picture& picture, const ImageComparison& images) {
    const double height = images.expected.height / std::max<double>(images.expected.width, 1);
    double left = 0;
    const auto add = [&](const Image& image, const char* name, Colour colour) {
        picture.add(Backdrop{enlarged(image), {left, 0}, {left + 1, height}});
        picture.add(Label{place(Vec2{left, height}), name, colour});
        left += 1.05;
    };
    add(images.yours, actual_side.name, actual_side.colour);
    add(images.expected, expected_side.name, expected_side.colour);
    add(images.difference, "difference", palette::yellow);
    picture.view = {.low = {}, .high = {left - 0.05, height + 0.15, 0}, .grid = false};
}

std::string cell_text(const Quantity* quantity, std::size_t index) {
    return quantity != nullptr && index < quantity->size() ? item_text(*quantity, index) : "–";
}

Table results_table(const FailingCase& failure, const Values& results) {
    Table table{failure.check, {"", "expected", "yours"}};
    for (const Quantity& result : results.quantities) {
        const Quantity* expected = failure.expected.find(result.name);
        const Quantity* actual = failure.actual.find(result.name);
        const bool both = expected != nullptr && actual != nullptr;
        if (result.name == failure.quantity) table.highlighted = table.rows.size();
        if (both && expected->size() != actual->size()) {
            table.rows.push_back({"size of " + result.name, std::to_string(expected->size()),
                                  std::to_string(actual->size())});
        }
        const std::size_t index = both ? worst_item(*expected, *actual) : 0;
        table.rows.push_back(
            {result.is_list ? fmt::format("{}[{}]", result.name, index) : result.name,
             cell_text(expected, index), cell_text(actual, index)});
    }
    return table;
}

}  // namespace

Picture failure_picture(const FailingCase& failure) {
    Picture picture;
    Table inputs{"Inputs", {"", "value"}};
    for (const Quantity& input : failure.inputs.quantities) {
        const bool brief = quantity_text(input).size() <= 40 || input.size() <= 1;
        inputs.rows.push_back({input.name, brief ? quantity_text(input)
                                                 : fmt::format("{} … ({} items)",
                                                               item_text(input, 0), input.size())});
    }
    if (!inputs.rows.empty()) picture.add(inputs);

    if (const std::optional<ImageComparison> images = compare_images(failure)) {
        add_images(picture, *images);
        return picture;
    }

    const Values& results = failure.expected.quantities.empty() ? failure.actual : failure.expected;
    if (results.quantities.empty()) return picture;
    picture.add(results_table(failure, results));
    const Quantity* named = results.find(failure.quantity);
    const Quantity& shown = named != nullptr ? *named : results.quantities.front();
    if (shown.width == 2 || shown.width == 3) {
        add_geometry(picture, failure, shown);
    } else if (shown.is_list) {
        add_plot(picture, failure, shown.name);
    }
    return picture;
}

}  // namespace motes

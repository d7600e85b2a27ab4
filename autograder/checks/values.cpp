#include "autograder/checks/values.hpp"

#include <fmt/core.h>

#include <cmath>
#include <stdexcept>

namespace motes {
namespace {

std::string number_text(double number, Quantity::Kind kind, int digits) {
    if (std::isnan(number)) return "NaN";
    if (kind == Quantity::Kind::truth) return number != 0 ? "yes" : "no";
    // Adding zero turns -0 into 0.
    return fmt::format("{:.{}g}", number + 0.0, kind == Quantity::Kind::whole ? 15 : digits);
}

}  // namespace

void Quantity::require_item(std::size_t index, int wanted_width) const {
    if (wanted_width != width || index >= size()) {
        throw std::out_of_range(
            fmt::format("'{}' has no item {} of {} numbers", name, index, wanted_width));
    }
}

const Quantity* Values::find(const std::string& name) const {
    for (const Quantity& quantity : quantities) {
        if (quantity.name == name) return &quantity;
    }
    return nullptr;
}

const Quantity& Values::operator[](const std::string& name) const {
    const Quantity* quantity = find(name);
    if (quantity == nullptr) throw std::out_of_range(fmt::format("no quantity named '{}'", name));
    return *quantity;
}

std::string item_text(const Quantity& quantity, std::size_t index, int digits) {
    std::string text;
    for (int i = 0; i < quantity.width; ++i) {
        if (i > 0) text += ", ";
        text += number_text(quantity.numbers.at(index * quantity.width + i), quantity.kind, digits);
    }
    return quantity.width == 1 ? text : fmt::format("({})", text);
}

std::string quantity_text(const Quantity& quantity, int digits) {
    if (quantity.kind == Quantity::Kind::image) {
        return fmt::format("of {}x{} pixels", quantity.image.width, quantity.image.height);
    }
    if (!quantity.is_list) return item_text(quantity, 0, digits);
    const std::size_t shown = quantity.width == 1 ? 12 : 6;
    std::string text;
    for (std::size_t i = 0; i < std::min(shown, quantity.size()); ++i) {
        if (i > 0) text += ", ";
        text += item_text(quantity, i, digits);
    }
    if (quantity.size() > shown) text += fmt::format(", … {} in all", quantity.size());
    return fmt::format("[{}]", text);
}

}  // namespace motes

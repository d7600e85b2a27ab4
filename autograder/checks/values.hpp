// Named numbers: the inputs of a case, and what a probe measured.
#pragma once

#include <initializer_list>
#include <string>
#include <type_traits>
#include <vector>

#include "framework/colour.hpp"
#include "framework/vec.hpp"

namespace motes {

template <class T>
concept QuantityItem = std::is_same_v<T, double> || std::is_same_v<T, int> ||
    std::is_same_v<T, bool> || std::is_same_v<T, Vec2> || std::is_same_v<T, Vec3>;

template <class T>
concept QuantityList =
    QuantityItem<typename T::value_type> && std::is_same_v<T, std::vector<typename T::value_type>>;

/// A number, a vector, a list of either, or an image.
struct Quantity {
    /// Whole numbers and truth values are compared exactly.
    enum class Kind { real, whole, truth, image };

    std::string name;
    std::vector<double> numbers;
    int width = 1;  ///< Numbers in each item: 2 for Vec2.
    bool is_list = false;
    Kind kind = Kind::real;
    Image image;

    Quantity() = default;

    /// To code that knows only numbers, an image is an empty list. Its opacity does not count.
    Quantity(std::string name, Image drawn)
        : name(std::move(name)), is_list(true), kind(Kind::image), image(std::move(drawn)) {}

    template <QuantityItem T>
    Quantity(std::string name, const T& item) : Quantity(std::move(name), std::vector<T>{item}) {
        is_list = false;
    }

    template <QuantityItem T>
    Quantity(std::string name, const std::vector<T>& items)
        : name(std::move(name)), width(width_of<T>()), is_list(true), kind(kind_of<T>()) {
        for (const auto& item : items) {
            if constexpr (std::is_arithmetic_v<T>) {
                numbers.push_back(item);
            } else {
                for (int i = 0; i < T::length(); ++i) numbers.push_back(item[i]);
            }
        }
    }

    std::size_t size() const { return numbers.size() / width; }

    template <QuantityItem T>
    T item(std::size_t index) const {
        require_item(index, width_of<T>());
        if constexpr (std::is_arithmetic_v<T>) {
            return static_cast<T>(numbers[index]);
        } else {
            T vector;
            for (int i = 0; i < width; ++i) vector[i] = numbers[index * width + i];
            return vector;
        }
    }

    // Implicit, so that a probe can pass in["mass"] straight to a task.
    template <QuantityItem T>
    operator T() const {
        return item<T>(0);
    }

    template <QuantityList List>
    operator List() const {
        List items;
        for (std::size_t i = 0; i < size(); ++i)
            items.push_back(item<typename List::value_type>(i));
        return items;
    }

    // For arithmetic, where C++ cannot tell which conversion is meant.
    double real() const { return *this; }
    int whole() const { return *this; }
    Vec2 vec2() const { return *this; }
    Vec3 vec3() const { return *this; }

private:
    template <class T>
    static constexpr int width_of() {
        return std::is_same_v<T, Vec3> ? 3 : std::is_same_v<T, Vec2> ? 2 : 1;
    }
    template <class T>
    static constexpr Kind kind_of() {
        if (std::is_same_v<T, bool>) return Kind::truth;
        return std::is_same_v<T, int> ? Kind::whole : Kind::real;
    }
    void require_item(std::size_t index, int wanted_width) const;
};

struct Values {
    std::vector<Quantity> quantities;

    Values() = default;
    Values(std::initializer_list<Quantity> list) : quantities(list) {}

    const Quantity* find(const std::string& name) const;
    /// Throws std::out_of_range, naming the quantity.
    const Quantity& operator[](const std::string& name) const;
};

/// One item as a student reads it: "0.5" or "(3, -9.8)".
std::string item_text(const Quantity& quantity, std::size_t index, int digits = 6);
/// The whole quantity, with a long list cut short.
std::string quantity_text(const Quantity& quantity, int digits = 6);

}  // namespace motes

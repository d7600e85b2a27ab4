#include "autograder/checks/packing.hpp"

#include "framework/errors.hpp"

namespace motes {

Packer::Packer(const char* header_names) : header_names_(header_names) {}
Packer::~Packer() = default;

template <QuantityItem T>
void Packer::put(const T& item) {
    Quantity one("", item);
    if (next_ == values_.quantities.size()) {
        values_.quantities.push_back(std::move(one));
    } else {
        std::vector<double>& list = values_.quantities[next_].numbers;
        list.insert(list.end(), one.numbers.begin(), one.numbers.end());
    }
    ++next_;
}

template <QuantityItem T>
void Unpacker::get(T& item) {
    item = values_.quantities.at(next_++).item<T>(row_);
}

// Compiled here once, and not in every assignment's checks.
template void Packer::put(const double&);
template void Packer::put(const int&);
template void Packer::put(const bool&);
template void Packer::put(const Vec2&);
template void Packer::put(const Vec3&);
template void Unpacker::get(double&);
template void Unpacker::get(int&);
template void Unpacker::get(bool&);
template void Unpacker::get(Vec2&);
template void Unpacker::get(Vec3&);

void Packer::turn_into_empty_lists(std::size_t first) {
    for (std::size_t i = first; i < next_; ++i) {
        Quantity& column = values_.quantities[i];
        if (column.is_list) throw SetupError("a check cannot hold a list inside a list");
        column.is_list = true;
        column.numbers.clear();
    }
}

void Packer::name_from(std::size_t first, const std::type_info& type, std::size_t field) {
    if (header_names_ == nullptr) return;
    std::string name = "?";
    for (const Declared& declared : declared_in(header_names_)) {
        // GCC and Clang both call a::Body N1a4BodyE.
        const std::string ending = std::to_string(declared.name.size()) + declared.name + 'E';
        if (std::string_view(type.name()).ends_with(ending) && field < declared.parts.size())
            name = declared.parts[field];
    }
    for (std::size_t i = first; i < next_; ++i) {
        std::string& inner = values_.quantities[i].name;
        inner.insert(0, inner.empty() ? name : name + '.');
    }
}

std::vector<std::string> split_names(std::string_view list, char separator) {
    std::vector<std::string> names;
    for (std::size_t at = 0; (at = list.find_first_not_of(' ', at)) < list.size(); ++at) {
        names.emplace_back(list.substr(at, list.find(separator, at) - at));
        at += names.back().size();
    }
    return names;
}

std::vector<Declared> declared_in(const char* header_names) {
    std::vector<Declared> all;
    for (const std::string& line : split_names(header_names, '\n')) {
        const std::size_t colon = line.find(':');
        all.push_back({line.substr(0, colon), split_names(line.substr(colon + 1))});
    }
    return all;
}

}  // namespace motes

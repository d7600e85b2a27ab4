#include "autograder/checks/wire.hpp"

#include <bit>

#include "autograder/checks/pixels.hpp"

namespace motes {

WireWriter& WireWriter::count(std::uint64_t value) {
    for (unsigned shift = 0; shift < 64; shift += 8) bytes_ += static_cast<char>(value >> shift);
    return *this;
}

WireWriter& WireWriter::text(std::string_view value) {
    count(value.size());
    bytes_ += value;
    return *this;
}

WireWriter& WireWriter::values(const Values& value) {
    count(value.quantities.size());
    for (const Quantity& quantity : value.quantities) {
        text(quantity.name).count(static_cast<std::uint64_t>(quantity.kind));
        if (quantity.kind == Quantity::Kind::image) {
            const Image& image = quantity.image;
            count(image.width).count(image.height).text(pack_pixels(image));
            continue;
        }
        count(quantity.width).count(quantity.is_list ? 1 : 0).count(quantity.size());
        for (const double number : quantity.numbers) count(std::bit_cast<std::uint64_t>(number));
    }
    return *this;
}

std::string_view WireReader::take(std::uint64_t size) {
    if (size > bytes_.size()) throw WireError("it ends too soon");
    const std::string_view taken = bytes_.substr(0, size);
    bytes_.remove_prefix(size);
    return taken;
}

std::uint64_t WireReader::count() {
    const std::string_view taken = take(8);
    std::uint64_t value = 0;
    for (unsigned i = 0; i < 8; ++i) {
        value |= std::uint64_t{static_cast<unsigned char>(taken[i])} << (8 * i);
    }
    return value;
}

std::uint64_t WireReader::count_below(std::uint64_t limit) {
    const std::uint64_t value = count();
    if (value >= limit) throw WireError("a count is out of range");
    return value;
}

std::string WireReader::text() {
    return std::string(take(count()));
}

Values WireReader::values() {
    constexpr std::uint64_t most_quantities = 256;
    constexpr int most_images = 4;  // a few bytes can unpack to a large one
    int images = 0;
    Values value;
    value.quantities.resize(count_below(most_quantities));
    for (Quantity& quantity : value.quantities) {
        quantity.name = text();
        quantity.kind = static_cast<Quantity::Kind>(count_below(4));
        if (quantity.kind == Quantity::Kind::image) {
            const std::uint64_t width = count();
            const std::uint64_t height = count();
            if (++images > most_images) throw WireError("there are too many images");
            quantity = {quantity.name, unpack_pixels(width, height, text())};
            continue;
        }
        quantity.width = static_cast<int>(count_below(4));
        quantity.is_list = count_below(2) == 1;
        const std::uint64_t items = count_below(bytes_.size() / 8 + 1);
        if (quantity.width == 0 || (!quantity.is_list && items != 1)) {
            throw WireError("a quantity has no possible shape");
        }
        quantity.numbers.resize(items * quantity.width);
        for (double& number : quantity.numbers) number = std::bit_cast<double>(count());
    }
    return value;
}

}  // namespace motes

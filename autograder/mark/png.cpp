#include "autograder/mark/png.hpp"

#include "autograder/text/base64.hpp"

namespace motes {
namespace {

/// A deflate stream (RFC 1951) with the fixed codes, whose only matches repeat the last byte.
class Deflater {
public:
    std::string compress(const std::string& bytes) {
        put_bits(0b011, 3);  // the last block, of fixed codes
        for (std::size_t at = 0; at < bytes.size();) {
            const std::size_t next = std::min(bytes.find_first_not_of(bytes[at], at), bytes.size());
            std::size_t left = next - at - 1;
            const auto byte = static_cast<std::uint8_t>(bytes[at]);
            put_symbol(byte);
            for (; left >= 258; left -= 258) put_repeat(285);
            for (; left >= 10; left -= 10) put_repeat(264);
            for (; left > 0; --left) put_symbol(byte);
            at = next;
        }
        put_symbol(256);
        return out_;
    }

private:
    void put_bits(unsigned bits, unsigned count) {
        for (unsigned i = 0; i < count; ++i, ++written_) {
            if (written_ % 8 == 0) out_ += '\0';
            out_.back() = static_cast<char>(out_.back() | ((bits >> i) & 1U) << (written_ % 8));
        }
    }

    /// Codes, unlike all else, go highest bit first.
    void put_code(unsigned code, unsigned length) {
        while (length > 0) put_bits(code >> --length, 1);
    }

    void put_symbol(unsigned symbol) {
        if (symbol < 144) return put_code(0x30 + symbol, 8);
        if (symbol < 256) return put_code(0x190 + symbol - 144, 9);
        if (symbol < 280) return put_code(symbol - 256, 7);
        put_code(0xC0 + symbol - 280, 8);
    }

    void put_repeat(unsigned length_symbol) {
        put_symbol(length_symbol);
        put_code(0, 5);  // a distance of one byte
    }

    std::string out_;
    std::size_t written_ = 0;
};

std::string big_endian(std::uint32_t number) {
    std::string bytes;
    for (const unsigned shift : {24U, 16U, 8U, 0U}) bytes += static_cast<char>(number >> shift);
    return bytes;
}

std::string zlib_stream(const std::string& bytes) {
    std::uint32_t sum = 1;
    std::uint32_t sum_of_sums = 0;
    for (const char byte : bytes) {
        sum = (sum + static_cast<std::uint8_t>(byte)) % 65521;
        sum_of_sums = (sum_of_sums + sum) % 65521;
    }
    return "\x78\x01" + Deflater().compress(bytes) + big_endian(sum_of_sums << 16U | sum);
}

std::string png_chunk(const std::string& type, const std::string& data) {
    std::uint32_t crc = ~0U;
    for (const char byte : type + data) {
        crc ^= static_cast<std::uint8_t>(byte);
        for (int bit = 0; bit < 8; ++bit) crc = (crc >> 1U) ^ ((crc & 1U) * 0xEDB88320U);
    }
    return big_endian(data.size()) + type + data + big_endian(~crc);
}

}  // namespace

std::string png_bytes(const Image& image) {
    // Each pixel is stored as its change from the one to its left, so flat colour becomes zeros.
    std::string rows;
    for (std::size_t at = 0; at < image.pixels.size(); ++at) {
        const std::size_t along = at % (std::size_t{4} * image.width);
        if (along == 0) rows += '\1';
        if (at % 4 == 3) continue;
        rows += static_cast<char>(image.pixels[at] - (along < 4 ? 0 : image.pixels[at - 4]));
    }
    const std::string eight_bit_rgb{8, 2, 0, 0, 0};
    return "\x89PNG\r\n\x1A\n" +
           png_chunk("IHDR", big_endian(image.width) + big_endian(image.height) + eight_bit_rgb) +
           png_chunk("IDAT", zlib_stream(rows)) + png_chunk("IEND", "");
}

std::string png_data_url(const Image& image) {
    return "data:image/png;base64," + to_base64(png_bytes(image));
}

}  // namespace motes

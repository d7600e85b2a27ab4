#include "framework/gl/image_file.hpp"

#include <fmt/format.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <memory>

#include "framework/errors.hpp"

namespace motes {
namespace {

constexpr std::uintmax_t largest_image_file = 128U << 20U;

void append_bytes(void* text, void* bytes, int count) {
    static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), count);
}

[[noreturn]] void unreadable_image(const std::string& name, const std::string& cause) {
    throw InputError(fmt::format("cannot read the image {}: {}", name, cause));
}

}  // namespace

Image load_image(const std::string& path, int largest) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (error) unreadable_image(path, error.message());
    if (size > largest_image_file) {
        unreadable_image(path, fmt::format("it is over {} MB", largest_image_file >> 20U));
    }
    std::string bytes(size, '\0');
    std::ifstream file(path, std::ios::binary);
    if (!file.read(bytes.data(), static_cast<std::streamsize>(size))) {
        unreadable_image(path, std::strerror(errno));
    }
    return decode_image(bytes, path, largest);
}

Image decode_image(std::string_view bytes, const std::string& name, int largest) {
    // stb would also guess at formats with no signature, and make pixels out of any file.
    if (!bytes.starts_with("\x89PNG") && !bytes.starts_with("\xFF\xD8")) {
        unreadable_image(name, "it is not a PNG or JPEG file");
    }
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const int size = static_cast<int>(bytes.size());
    Image image;
    if (stbi_info_from_memory(data, size, &image.width, &image.height, nullptr) == 0) {
        unreadable_image(name, "it is damaged, or far too large");
    }
    if (image.width > largest || image.height > largest) {
        throw InputError(fmt::format("the image {} is {}x{} pixels; the limit is {} on each side",
                                     name, image.width, image.height, largest));
    }
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(data, size, &image.width, &image.height, nullptr, 4),
        stbi_image_free);
    if (!pixels) unreadable_image(name, "it is damaged or cut short");
    image.pixels.assign(pixels.get(), pixels.get() + std::size_t{4} * image.width * image.height);
    return image;
}

Image opaque(Image image) {
    for (std::size_t at = 3; at < image.pixels.size(); at += 4) image.pixels[at] = 255;
    return image;
}

std::string encode_png(const Image& image) {
    std::string bytes;
    stbi_write_png_to_func(append_bytes, &bytes, image.width, image.height, 4, image.pixels.data(),
                           4 * image.width);
    return bytes;
}

std::string encode_jpeg(const Image& image, int quality) {
    std::string bytes;
    stbi_write_jpg_to_func(append_bytes, &bytes, image.width, image.height, 4, image.pixels.data(),
                           quality);
    return bytes;
}

void save_image(const Image& image, const std::string& path) {
    const bool jpeg = path.ends_with(".jpg") || path.ends_with(".jpeg");
    const std::string bytes = jpeg ? encode_jpeg(image) : encode_png(image);
    std::ofstream file(path, std::ios::binary);
    if (!file.write(bytes.data(), static_cast<std::streamsize>(bytes.size())).flush()) {
        throw InputError(fmt::format("cannot write {}: {}", path, std::strerror(errno)));
    }
}

}  // namespace motes

// The file is a line that gives its version, then the rest deflated. Numbers take as few bytes as
// they need, and each frame is stored as its difference from a guess made from those before it.
#include "tools/viewer/record/recording.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <bit>
#include <cstdlib>
#include <stdexcept>
#include <utility>

#include "framework/errors.hpp"

namespace motes {
namespace {

constexpr std::string_view recording_mark = "motes recording ";
constexpr int recording_version = 1;
constexpr std::size_t largest_inflated = 128U << 20U;

struct ByteWriter {
    std::string bytes;

    void number(std::uint64_t value) {
        for (; value >= 128; value >>= 7U) bytes += static_cast<char>(value | 128U);
        bytes += static_cast<char>(value);
    }
    void text(std::string_view value) {
        number(value.size());
        bytes += value;
    }
    void texts(const std::vector<std::string>& values) {
        number(values.size());
        for (const std::string& value : values) text(value);
    }
};

struct ByteReader {
    std::string_view bytes;

    std::uint64_t number() {
        std::uint64_t value = 0;
        for (unsigned shift = 0; shift < 64; shift += 7) {
            const auto byte = static_cast<unsigned char>(bytes.at(0));
            bytes.remove_prefix(1);
            value |= std::uint64_t{byte & 127U} << shift;
            if (byte < 128) break;
        }
        return value;
    }
    /// Of things that take a byte or more each.
    std::size_t count() {
        const std::uint64_t value = number();
        if (value > bytes.size()) throw std::out_of_range("cut short");
        return value;
    }
    int step() { return static_cast<int>(number() % (1U << 30U)); }
    std::string text() {
        const std::size_t size = count();
        return std::string(std::exchange(bytes, bytes.substr(size)).substr(0, size));
    }
    std::vector<std::string> texts() {
        std::vector<std::string> values(count());
        for (std::string& value : values) value = text();
        return values;
    }
};

/// Guesses each number of a frame from the same place in the two frames before.
class Guesser {
public:
    /// Steady motion is guessed best by carrying it on, and anything else by the last value.
    std::uint32_t guess(std::size_t field, std::size_t index, bool steady) const {
        const std::uint32_t last = value_in(last_, field, index, 0);
        return steady ? 2 * last - value_in(before_last_, field, index, last) : last;
    }
    void pass(const PackedPicture& frame) { before_last_ = std::exchange(last_, &frame); }

private:
    static std::uint32_t value_in(const PackedPicture* frame, std::size_t field, std::size_t index,
                                  std::uint32_t otherwise) {
        const bool there =
            frame != nullptr && field < frame->size() && index < (*frame)[field].size();
        return there ? static_cast<std::uint32_t>((*frame)[field][index]) : otherwise;
    }

    const PackedPicture* last_ = nullptr;
    const PackedPicture* before_last_ = nullptr;
};

void write_frame(ByteWriter& out, const PackedPicture& frame, const Guesser& guesser) {
    out.number(frame.size());
    for (std::size_t field = 0; field < frame.size(); ++field) {
        // Small differences of either sign become small numbers.
        const auto miss = [&](std::size_t i, bool steady) {
            const std::uint32_t gap = frame[field][i] - guesser.guess(field, i, steady);
            return (gap << 1U) ^ (0U - (gap >> 31U));
        };
        long saving = 0;
        for (std::size_t i = 0; i < frame[field].size(); ++i) {
            saving += std::countl_zero(miss(i, true)) - std::countl_zero(miss(i, false));
        }
        out.number(saving > 0 ? 1 : 0);
        out.number(frame[field].size());
        for (std::size_t i = 0; i < frame[field].size(); ++i) out.number(miss(i, saving > 0));
    }
}

PackedPicture read_frame(ByteReader& in, const Guesser& guesser) {
    PackedPicture frame;
    for (std::size_t field = 0, fields = in.count(); field < fields; ++field) {
        const bool steady = in.number() != 0;
        auto& numbers = frame.emplace_back(in.count());
        for (std::size_t i = 0; i < numbers.size(); ++i) {
            const auto miss = static_cast<std::uint32_t>(in.number());
            const std::uint32_t gap = (miss >> 1U) ^ (0U - (miss & 1U));
            numbers[i] = static_cast<std::int32_t>(guesser.guess(field, i, steady) + gap);
        }
    }
    return frame;
}

std::string inflated(std::string_view bytes) {
    ByteReader in{bytes};
    uLongf size = in.number();
    if (size > largest_inflated) throw std::out_of_range("too large");
    std::string plain(size, '\0');
    if (uncompress(reinterpret_cast<Bytef*>(plain.data()), &size,
                   reinterpret_cast<const Bytef*>(in.bytes.data()), in.bytes.size()) != Z_OK) {
        throw std::out_of_range("does not inflate");
    }
    return plain;
}

Recording read_recording(ByteReader in) {
    Recording recording;
    recording.dt = std::bit_cast<double>(in.number());
    recording.finish_step = in.step() - 1;
    recording.filmed = in.number() != 0;
    recording.feels_hovering = in.number() != 0;
    recording.trouble = in.text();
    recording.marks.resize(in.count());
    for (int& mark : recording.marks) mark = in.step();
    recording.columns = in.texts();
    recording.rows = in.texts();
    Guesser guesser;
    for (std::size_t left = in.count(); left > 0; --left) {
        const int step = in.step();
        guesser.pass(recording.frames.emplace(step, read_frame(in, guesser)).first->second);
    }
    for (std::size_t left = in.count(); left > 0; --left) {
        const int number = in.step();
        recording.images[number] = in.text();
    }
    if (!recording.frames.contains(0)) throw std::out_of_range("no first frame");
    return recording;
}

}  // namespace

std::size_t numbers_in(const PackedPicture& picture) {
    std::size_t count = 0;
    for (const auto& field : picture) count += field.size() + 8;  // an empty field costs too
    return count;
}

std::string encode_recording(const Recording& recording) {
    ByteWriter out;
    out.number(std::bit_cast<std::uint64_t>(recording.dt));
    out.number(recording.finish_step + 1);
    out.number(recording.filmed ? 1 : 0);
    out.number(recording.feels_hovering ? 1 : 0);
    out.text(recording.trouble);
    out.number(recording.marks.size());
    for (const int mark : recording.marks) out.number(mark);
    out.texts(recording.columns);
    out.texts(recording.rows);
    out.number(recording.frames.size());
    Guesser guesser;
    for (const auto& [step, frame] : recording.frames) {
        out.number(step);
        write_frame(out, frame, guesser);
        guesser.pass(frame);
    }
    out.number(recording.images.size());
    for (const auto& [number, image] : recording.images) {
        out.number(number);
        out.text(image);
    }

    uLongf size = compressBound(out.bytes.size());
    std::string deflated(size, '\0');
    compress(reinterpret_cast<Bytef*>(deflated.data()), &size,
             reinterpret_cast<const Bytef*>(out.bytes.data()), out.bytes.size());
    ByteWriter file{fmt::format("{}{}\n", recording_mark, recording_version)};
    file.number(out.bytes.size());
    return file.bytes + deflated.substr(0, size);
}

Recording decode_recording(std::string_view bytes, const std::string& file) {
    const std::size_t line_end = bytes.substr(0, 32).find('\n');
    if (!bytes.starts_with(recording_mark) || line_end == std::string_view::npos) {
        throw InputError(file + " is not a recording of a demo");
    }
    const std::string version(bytes.substr(0, line_end).substr(recording_mark.size()));
    if (std::strtol(version.c_str(), nullptr, 10) > recording_version) {
        throw InputError(file + " was recorded by a newer Motes; update this copy of the course");
    }
    try {
        return read_recording({inflated(bytes.substr(line_end + 1))});
    } catch (const std::out_of_range&) {
        throw InputError(file + " is damaged; take it again from the course's release");
    }
}

}  // namespace motes

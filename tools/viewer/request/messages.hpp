// What the viewer tells `motes demo` on the channel, one line each.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace motes {

struct ViewerMessage {
    enum class Kind : char {
        beat = 'b',     ///< It is not stuck.
        say = 's',      ///< A line for standard output.
        warn = 'w',     ///< A line for standard error.
        restart = 'r',  ///< The words that would bring it back as it is now.
        /// It is about to run code that may crash: the sources' digest, the library, and the
        /// sources' names. With no fields, it no longer is.
        answer = 'a',
    };

    Kind kind = Kind::beat;
    std::vector<std::string> fields;
};

/// Ends with its only newline.
std::string encode_message(const ViewerMessage& message);
/// Nothing for any other line, such as those of a crash report.
std::optional<ViewerMessage> decode_message(std::string_view line);

}  // namespace motes

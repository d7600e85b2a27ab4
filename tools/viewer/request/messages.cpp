#include "tools/viewer/request/messages.hpp"

namespace motes {
namespace {

constexpr std::string_view message_mark = "viewer ";

}  // namespace

std::string encode_message(const ViewerMessage& message) {
    std::string line = std::string(message_mark) + static_cast<char>(message.kind);
    for (const std::string& field : message.fields) {
        line += "\\,";
        for (const char letter : field) {
            if (letter == '\n' || letter == '\\') line += '\\';
            line += letter == '\n' ? 'n' : letter;
        }
    }
    return line + '\n';
}

std::optional<ViewerMessage> decode_message(std::string_view line) {
    if (!line.starts_with(message_mark) || line.size() == message_mark.size()) return std::nullopt;
    ViewerMessage message{static_cast<ViewerMessage::Kind>(line[message_mark.size()])};
    for (std::size_t i = message_mark.size() + 1; i < line.size() && line[i] != '\n'; ++i) {
        const bool escaped = line[i] == '\\' && i + 1 < line.size();
        if (escaped) ++i;
        if (escaped && line[i] == ',') {
            message.fields.emplace_back();
        } else if (!message.fields.empty()) {
            message.fields.back() += escaped && line[i] == 'n' ? '\n' : line[i];
        }
    }
    return message;
}

}  // namespace motes

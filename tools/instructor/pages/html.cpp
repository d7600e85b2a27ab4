#include "tools/instructor/pages/html.hpp"

#include <fmt/format.h>

#include "autograder/text/encoding.hpp"
#include "tools/instructor/pages/style.hpp"

namespace motes::grading {

std::string escaped(std::string_view bytes, std::size_t limit) {
    std::string html;
    for (const char letter : printable(bytes, limit)) {
        switch (letter) {
            case '&':
                html += "&amp;";
                break;
            case '<':
                html += "&lt;";
                break;
            case '>':
                html += "&gt;";
                break;
            case '"':
                html += "&quot;";
                break;
            case '\'':
                html += "&#39;";
                break;
            default:
                html += letter;
        }
    }
    return html;
}

std::string hint_html(std::string_view hint) {
    std::string html = escaped(hint);
    for (;;) {
        const std::size_t open = html.find('`');
        const std::size_t close = html.find('`', open + 1);
        if (close == std::string::npos) return html;
        html.replace(close, 1, "</code>").replace(open, 1, "<code>");
    }
}

std::string slips_html(const std::vector<Slip>& slips) {
    std::string html;
    for (const Slip& slip : slips) {
        const std::size_t indent = std::min(slip.before.find_first_not_of(' '), slip.before.size());
        html += fmt::format("<pre><span class=\"soft\">{} │</span> {}<mark>{}</mark>{}</pre>\n",
                            slip.line, escaped(slip.before.substr(indent)), escaped(slip.marked),
                            escaped(slip.after));
        if (ends_its_kind(slip, slips))
            html += "<p class=\"hint\">" + escaped(slip.hint) + "</p>\n";
    }
    return html;
}

std::string url_segment(std::string_view name) {
    constexpr std::string_view plain =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~";
    std::string url;
    for (const char letter : name) {
        const bool is_plain = plain.find(letter) != std::string_view::npos;
        url += is_plain ? std::string(1, letter)
                        : fmt::format("%{:02X}", static_cast<unsigned char>(letter));
    }
    return url;
}

std::string html_page(const std::string& title, const std::string& body) {
    return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<title>{}</title>
<style>{}</style>
</head>
<body><main>
{}</main></body>
</html>
)",
                       escaped(title), style_sheet, body);
}

std::string copy_line(const std::string& label, const std::string& code) {
    return fmt::format("<p class=\"copy\"><span class=\"soft\">{}</span> <code>{}</code></p>\n",
                       escaped(label), escaped(code));
}

}  // namespace motes::grading

// Moments and lengths of time, in seconds.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace motes::grading {

using Seconds = std::int64_t;

/// Since 1970, from "2030-02-01 09:30:00.5 -08:00" or ISO 8601. With no offset it is this
/// machine's local time, and with no time it is the end of that day.
std::optional<Seconds> parse_moment(std::string_view text);

/// The sum of every count with a unit in `text`, such as "2 days 3 hours late" or "48h".
std::optional<Seconds> parse_duration(std::string_view text);

/// Such as "2 d 3 h", rounded up to whole minutes.
std::string duration_text(Seconds length);

}  // namespace motes::grading

// Dates and times of day, as milliseconds.
#include "core/formats/input/cells.hpp"

#include <chrono>
#include <cstdint>
#include <utility>

namespace segstep {
namespace {

std::optional<int> take_digits(std::string_view& text, std::size_t least, std::size_t most) {
    std::size_t count = 0;
    int value = 0;
    while (count < most && count < text.size() && is_digit(text[count])) value = 10 * value + text[count++] - '0';
    if (count < least) return std::nullopt;
    text.remove_prefix(count);
    return value;
}

bool take_any(std::string_view& text, std::string_view characters) {
    if (text.empty() || !contains(characters, text.front())) return false;
    text.remove_prefix(1);
    return true;
}

// Since 1970.
std::optional<std::int64_t> days_of(std::string_view date) {
    const bool year_first = date.size() > 4 && is_digit(date[2]) && is_digit(date[1]);
    const std::string_view marks = year_first ? "-/." : ".";
    const auto first = take_digits(date, 1, 4);
    const int month = take_any(date, marks) ? take_digits(date, 1, 2).value_or(0) : 0;
    const auto last = take_any(date, marks) ? take_digits(date, year_first ? 1 : 4, 4) : std::nullopt;
    if (!first || !last || !date.empty()) return std::nullopt;
    const auto day = std::chrono::year(year_first ? *first : *last) / month / (year_first ? *last : *first);
    if (!day.ok()) return std::nullopt;
    return std::chrono::sys_days(day).time_since_epoch().count();
}

std::optional<int> minutes_ahead_of_utc(std::string_view zone) {
    if (is_one_of(zone, {"", "z", "utc", "gmt"})) return 0;
    const int sign = zone.front() == '-' ? -1 : 1;
    const auto hours = take_any(zone, "+-") ? take_digits(zone, 2, 2) : std::nullopt;
    take_any(zone, ":");
    const int minutes = take_digits(zone, 2, 2).value_or(0);
    if (!hours || !zone.empty()) return std::nullopt;
    return sign * (60 * *hours + minutes);
}

double take_fraction_ms(std::string_view& text) {
    if (!take_any(text, ".,")) return 0;
    double nanoseconds = 0;
    for (int place = 0; place < 9; ++place) nanoseconds = 10 * nanoseconds + take_digits(text, 1, 1).value_or(0);
    while (take_digits(text, 1, 1)) continue;
    return nanoseconds / 1e6;
}

// ISO 8601 without its dashes and colons: 20240625T112212Z.
bool is_compact(std::string_view text) {
    return text.size() >= 15 && text[8] == 'T' && std::ranges::all_of(text.substr(0, 8), is_digit) &&
           std::ranges::all_of(text.substr(9, 6), is_digit);
}

}  // namespace

std::optional<double> ClockTimes::read(std::string_view text) {
    if (is_compact(text)) {
        return read(std::string(text).insert(13, ":").insert(11, ":").insert(6, "-").insert(4, "-"));
    }
    std::size_t start = text.find(':');
    if (start == std::string_view::npos) return std::nullopt;
    while (start > 0 && is_digit(text[start - 1])) --start;
    std::string_view date = trimmed(text.substr(0, start));
    if (date.ends_with('T') || date.ends_with(',')) date.remove_suffix(1);
    text.remove_prefix(start);

    auto hours = take_digits(text, 1, 2);
    auto minutes = take_any(text, ":") ? take_digits(text, 2, 2) : std::nullopt;
    const bool has_hours = text.empty() || !contains(".,", text.front());  // a spreadsheet writes mm:ss.0
    auto seconds = take_any(text, ":") ? take_digits(text, 2, 2) : 0;
    if (!hours || !minutes || !seconds || *minutes > 59 || *seconds > 60) return std::nullopt;
    if (!has_hours) seconds = std::exchange(minutes, std::exchange(hours, 0));
    const double fraction = take_fraction_ms(text);

    text = trimmed(text);
    if (is_one_of(text, {"am", "pm"})) {
        hours = *hours % 12 + (same_word(text, "pm") ? 12 : 0);
        text = {};
    }
    const auto zone = minutes_ahead_of_utc(text);
    const auto days = days_of(date);
    if (!zone) return std::nullopt;
    if (!days && !unread_date_) unread_date_ = date;
    if (!days && date != *unread_date_) return std::nullopt;
    const std::int64_t whole = ((days.value_or(0) * 24 + *hours) * 60 + *minutes - *zone) * 60 + *seconds;
    return static_cast<double>(whole * 1000) + fraction;
}

}  // namespace segstep

// Dates and times of day, as milliseconds.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace segstep {

// Reads the times of one file: 2024-06-25T11:22:12.990+02:00 and its near spellings, 25.06.2024 11:22:12, or 11:22:12.
// A date in any other form, such as 1/2/2024, is not guessed at. It is fine for as long as it stays the same.
class ClockTimes {
public:
    std::optional<double> read(std::string_view text);

private:
    std::optional<std::string> unread_date_;
};

}  // namespace segstep

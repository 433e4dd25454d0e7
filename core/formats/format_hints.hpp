// What the start of a file shows about its kind. Each hint is worked out when a format first asks for it.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "core/formats/table/tables.hpp"

namespace segstep {

class FormatHints {
public:
    explicit FormatHints(Reading& reading) : reading_(reading) {}

    [[nodiscard]] const ReadOptions& options() const { return reading_.options; }
    [[nodiscard]] std::string_view start() const { return reading_.input.start(); }
    [[nodiscard]] std::string_view first_text() const;  // a shorter start, from the first character that is not blank
    std::string_view whole_json();                      // reads it all, unless it is beyond a limit

    // The first looks at the opening characters, and the second at every token too. The third is also true of a text
    // that opens with a bracket and fits no other format.
    [[nodiscard]] bool starts_as_json() const;
    [[nodiscard]] bool is_strictly_json() const;
    bool is_json();

    [[nodiscard]] bool starts_as_xml() const;
    [[nodiscard]] std::optional<std::size_t> wkt() const;  // where the first line or polygon stands

    const std::optional<TableLayout>& table();
    bool table_names_axes();
    bool table_holds_lists();  // a trial a row

private:
    void read_long_row();

    Reading& reading_;
    std::optional<bool> is_json_;
    std::optional<TableLayout> table_;
    bool searched_for_table_ = false;
    bool read_json_ = false;
};

// False for a title in brackets, such as [run 3] or [2024-06-25].
bool starts_as_json(std::string_view text);

}  // namespace segstep

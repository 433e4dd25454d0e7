// The table around a column of WKT, which numbers and names the features.
#pragma once

#include <optional>

#include "core/formats/geo/attributes.hpp"
#include "core/formats/input/reading.hpp"
#include "core/formats/input/rows.hpp"

namespace segstep {

// Offsets are within the input's rest(). Where the text is no table, no row is ever passed and nothing has a name.
class WktRows {
public:
    // Throws Error if --id names no column.
    WktRows(Reading& reading, std::size_t first_geometry, bool may_have_header);

    // Goes to the row that holds this geometry, and returns how many rows on the way had none.
    std::uint32_t advance_to(std::size_t geometry);
    [[nodiscard]] std::string name() const;

    // The cells of that row, without its lines and polygons. A column that has no name is called by its number.
    [[nodiscard]] std::vector<Attribute> attributes() const;

private:
    bool find_table(char delimiter, std::size_t first_geometry);

    std::string_view text_;
    std::optional<RowSplitter> splitter_;
    std::vector<std::string> header_;
    std::size_t width_ = 0;
    std::size_t next_row_ = 0;
    std::optional<std::size_t> name_column_;
};

}  // namespace segstep

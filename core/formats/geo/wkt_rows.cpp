#include "core/formats/geo/wkt_rows.hpp"

#include <fmt/format.h>

#include "core/formats/geo/geo_formats.hpp"
#include "core/formats/input/cells.hpp"

namespace segstep {
namespace {

bool is_one_geometry(std::string_view cell) {
    constexpr std::size_t searched_bytes = 200;  // the geometry has to start the cell, so the rest need not be searched
    if (same_word(cell.substr(0, 5), "SRID=")) cell.remove_prefix(std::min(cell.find(';'), cell.size() - 1) + 1);
    return find_wkt(cell.substr(0, searched_bytes), WktSearch::any) == 0 &&
           std::ranges::count(cell, '(') == std::ranges::count(cell, ')');
}

// As psql and Markdown draw below a header.
bool is_drawn_rule(Cells cells) {
    return std::ranges::any_of(
        cells, [](std::string_view cell) { return cell.starts_with("---") || cell.starts_with(":--"); });
}

}  // namespace

WktRows::WktRows(Reading& reading, std::size_t first_geometry, bool may_have_header) : text_(reading.input.rest()) {
    const auto separates = [&](char delimiter) { return find_table(delimiter, first_geometry); };
    if (!may_have_header || std::ranges::none_of(std::string_view("\t|,;"), separates)) splitter_.reset();
    const std::string& id = reading.options.id;
    const auto named =
        std::ranges::find_if(header_, [&](const auto& each) { return same_word(each, id.empty() ? "name" : id); });
    if (named != header_.end()) name_column_ = named - header_.begin();
    if (id.empty() || name_column_ || !may_have_header) return;
    std::string columns;
    for (const std::string& each : header_) columns += (columns.empty() ? ", which are " : ", ") + in_quotes(each);
    reading.input.fail(0, fmt::format("--id {} is none of the columns{}", in_quotes(id), columns));
}

// The header is the first row as wide as that of the first geometry, unless it holds a number.
bool WktRows::find_table(char delimiter, std::size_t first_geometry) {
    splitter_.emplace(delimiter);
    std::size_t end = 0;
    while (end <= first_geometry) {
        const std::size_t bytes = splitter_->split(text_.substr(end)).bytes;
        if (bytes == 0) return false;
        end += bytes;
    }
    width_ = splitter_->cells().size();
    if (width_ < 2 || std::ranges::none_of(splitter_->cells(), is_one_geometry)) return false;
    for (std::size_t start = 0; (start += splitter_->split(text_.substr(start)).bytes) < end;) {
        const Cells cells = splitter_->cells();
        if (cells.size() != width_ || is_blank(cells.subspan(1))) continue;
        if (std::ranges::any_of(cells, looks_like_number)) break;
        header_.assign(cells.begin(), cells.end());
        next_row_ = start;
        break;
    }
    return true;
}

std::uint32_t WktRows::advance_to(std::size_t geometry) {
    std::uint32_t passed = 0;
    while (splitter_ && next_row_ <= geometry) {
        const std::size_t bytes = splitter_->split(text_.substr(next_row_)).bytes;
        next_row_ += bytes;
        const Cells cells = splitter_->cells();
        if (next_row_ <= geometry && cells.size() == width_ && !is_blank(cells) && !is_drawn_rule(cells)) ++passed;
        if (bytes == 0) splitter_.reset();
    }
    return passed;
}

std::string WktRows::name() const {
    return std::string(splitter_ && name_column_ ? cell_at(splitter_->cells(), *name_column_) : "");
}

std::vector<Attribute> WktRows::attributes() const {
    // If no cell holds a whole geometry, the row was split inside one, and its cells are not under their names.
    if (!splitter_ || std::ranges::none_of(splitter_->cells(), is_one_geometry)) return {};
    std::vector<Attribute> found;
    for (std::size_t column = 0; column < std::max(header_.size(), splitter_->cells().size()); ++column) {
        const std::string_view cell = cell_at(splitter_->cells(), column);
        if (is_one_geometry(cell) && find_wkt(cell, WktSearch::not_points)) continue;
        const bool is_named = column < header_.size() && !header_[column].empty();
        if (is_named || !cell.empty())
            found.push_back({is_named ? header_[column] : fmt::format("column {}", column + 1), std::string(cell)});
    }
    return found;
}

}  // namespace segstep

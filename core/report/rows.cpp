#include "core/report/rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/text/escapes.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

std::string csv_text(const Value& value) {
    if (const auto* number = std::get_if<double>(&value)) return exact_text(*number);
    if (const auto* count = std::get_if<std::uint64_t>(&value)) return std::to_string(*count);
    if (const auto* flag = std::get_if<bool>(&value)) return *flag ? "true" : "false";
    if (const auto* text = std::get_if<std::string>(&value)) return csv_cell(*text);
    if (const auto* json = std::get_if<JsonText>(&value)) return csv_cell(json->shown());
    return "";
}

std::string json_text(const Value& value) {
    if (const auto* number = std::get_if<double>(&value)) {
        if (!std::isfinite(*number)) return json_string(exact_text(*number));
        if (*number == 0 && std::signbit(*number)) return "-0.0";  // many parsers read -0 as the integer 0
    }
    if (const auto* text = std::get_if<std::string>(&value)) return text->empty() ? "null" : json_string(*text);
    if (const auto* json = std::get_if<JsonText>(&value)) return json->text;
    return std::holds_alternative<std::monostate>(value) ? "null" : csv_text(value);
}

std::string table_text(const Value& value, Column::Style style) {
    if (const auto* number = std::get_if<double>(&value); number != nullptr && style != Column::Style::exact) {
        return short_text(*number);
    }
    if (const auto* flag = std::get_if<bool>(&value)) return *flag ? "yes" : "no";
    if (const auto* text = std::get_if<std::string>(&value)) return printable(*text);
    if (const auto* json = std::get_if<JsonText>(&value)) return printable(json->shown());
    return std::holds_alternative<std::monostate>(value) ? "-" : csv_text(value);
}

// The last space within `width`, other than the one inside a point such as (1.5, -2).
std::size_t last_break(std::string_view text, std::size_t width) {
    const std::size_t space = text.rfind(' ', width);
    if (space == std::string_view::npos || space == 0 || text[space - 1] != ',') return space;
    const std::size_t before = text.rfind(' ', space - 1);
    return before != std::string_view::npos && text[before + 1] == '(' ? before : space;
}

}  // namespace

std::span<const std::string_view> names(Format) {
    static constexpr std::array<std::string_view, 6> words{"table", "csv", "json", "geojson", "wkt", "doctest"};
    return words;
}

std::string json_object(std::span<const Column> columns, const Row& row) {
    std::string text;
    for (std::size_t i = 0; i < row.size(); ++i) {
        text += fmt::format("{}{}:{}", i == 0 ? "" : ",", json_string(columns[i].name), json_text(row[i]));
    }
    return '{' + text + '}';
}

RowWriter::RowWriter(std::vector<Column> columns, Format format, Sink sink, std::size_t lookahead)
    : columns_(std::move(columns)), format_(format), sink_(std::move(sink)), lookahead_(lookahead) {
    if (format != Format::table && format != Format::csv && format != Format::json) {
        throw Error(fmt::format("these results cannot be written as {}", name(format)));
    }
    widths_.resize(columns_.size());
    Row header;
    for (const Column& column : columns_) {
        header.emplace_back(column.name);
        json_keys_.push_back(json_string(column.name) + ':');
    }
    if (format != Format::json) write(header);
}

void RowWriter::write(const Row& row) {
    if (format_ == Format::table) return add_to_table(row);
    const bool json = format_ == Format::json;
    line_.assign(json ? 1 : 0, '{');
    for (std::size_t i = 0; i < row.size(); ++i) {
        if (i > 0) line_ += ',';
        if (json) line_ += json_keys_[i];
        line_ += json ? json_text(row[i]) : csv_text(row[i]);
    }
    line_ += json ? "}\n" : "\n";
    sink_(line_);
}

void RowWriter::add_to_table(const Row& row) {
    std::vector<std::string>& cells = held_.emplace_back();
    for (std::size_t i = 0; i < row.size(); ++i) {
        cells.push_back(table_text(row[i], columns_[i].style));
        widths_[i] = std::max(widths_[i], character_count(cells.back()));
    }
    if (held_.size() <= lookahead_) return;
    lookahead_ = 0;
    for (std::size_t i = 0; i < row.size(); ++i) widths_[i] = std::max(widths_[i], columns_[i].room);
    finish();
}

void RowWriter::finish() {
    for (const std::vector<std::string>& cells : held_) {
        line_.clear();
        for (std::size_t i = 0; i < cells.size(); ++i) {
            const std::size_t padding = widths_[i] - character_count(cells[i]);
            const bool left = columns_[i].style == Column::Style::text;
            line_.append(left ? 0 : padding, ' ').append(cells[i]).append((left ? padding : 0) + 2, ' ');
        }
        line_.erase(line_.find_last_not_of(' ') + 1);
        sink_(line_ += '\n');
    }
    held_.clear();
}

void write_row(std::vector<Column> columns, const Row& row, Format format, const Sink& sink) {
    RowWriter rows(std::move(columns), format, sink);
    rows.write(row);
    rows.finish();
}

std::string wrapped(std::string_view paragraph, std::size_t indent) {
    const std::string safe = printable(paragraph);
    const std::size_t width = paragraph_width - indent;
    std::string result;
    for (std::string_view rest = safe; !rest.empty();) {
        std::size_t end = rest.size() <= width ? rest.size() : last_break(rest, width);
        if (end == std::string_view::npos) end = std::min(rest.find(' '), rest.size());
        result.append(indent, ' ').append(rest.substr(0, end)) += '\n';
        rest.remove_prefix(std::min(end + 1, rest.size()));
    }
    return result;
}

}  // namespace segstep

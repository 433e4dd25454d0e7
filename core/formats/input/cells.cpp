#include "core/formats/input/cells.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace segstep {
namespace {

// Only this much of a cell is looked at, to tell whether it holds a number or a list.
constexpr std::size_t examined_cell_bytes = 400;

template <class Real>
std::optional<double> parse_bare(std::string_view text) {
    Real value = 0;
    const auto [end, error] = from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
    return value;
}

// As people and programs spell numbers: (1.5 and 2.5f) from a printed vector, a typographic minus, a decimal comma,
// and .NET's sign for infinity.
std::string plain_spelling(std::string_view cell) {
    if (cell.starts_with('(') != cell.ends_with(')')) cell = cell.substr(cell.starts_with('('), cell.size() - 1);
    if (cell.size() > 1 && cell.back() == 'f' && is_digit(cell[cell.size() - 2])) cell.remove_suffix(1);
    std::string plain(cell);
    if (plain.starts_with(typeset_minus)) plain.replace(0, typeset_minus.size(), 1, '-');
    if (constexpr std::string_view sign = "\u221E"; plain.ends_with(sign))
        plain.replace(plain.size() - sign.size(), sign.size(), "inf");
    std::ranges::replace(plain, ',', '.');
    return plain;
}

// 1,234 or 12,345,678.9
bool has_thousands(std::string_view cell) {
    if (cell.starts_with('-')) cell.remove_prefix(1);
    const std::string_view whole = cell.substr(0, cell.find('.'));
    if (whole.size() < 5 || whole.front() == '0' || whole.front() == ',') return false;
    for (std::size_t i = 0; i < whole.size(); ++i) {
        if ((whole.size() - i) % 4 == 0 ? whole[i] != ',' : !is_digit(whole[i])) return false;
    }
    return std::ranges::all_of(cell.substr(std::min(cell.size(), whole.size() + 1)), is_digit);
}

// 1.234,5 or 1 234,5, as much of Europe writes.
bool has_other_thousands(std::string_view cell) {
    std::string swapped;
    for (std::size_t i = 0; i < cell.size(); ++i) {
        const std::string_view rest = cell.substr(i);
        const std::size_t wide_space = rest.starts_with("\u00A0") ? 2 : rest.starts_with("\u202F") ? 3 : 0;
        swapped += wide_space > 0 || contains(". '", cell[i]) ? ',' : cell[i] == ',' ? '.' : cell[i];
        if (wide_space > 0) i += wide_space - 1;
    }
    return has_thousands(swapped);
}

bool has_any_thousands(std::string_view cell) {
    return has_thousands(cell) || has_other_thousands(cell);
}

// "0,5, 1,5", as a program joins numbers where the comma is decimal, is split at its spaces.
char separator_of(std::string_view list) {
    if (contains(list, ';')) return ';';
    if (contains(list, '|')) return '|';
    const auto is_decimal = [](char c, char next) { return c == ',' && is_digit(next); };
    const bool spaced_decimals = contains(list, ", ") && std::ranges::adjacent_find(list, is_decimal) != list.end();
    return contains(list, ',') && !spaced_decimals ? ',' : ' ';
}

// What is inside [...], (...) or {...}, and inside any call around those, such as array([...]).
std::optional<std::string_view> inside_brackets(std::string_view text) {
    while (!text.empty()) {
        const auto open = std::ranges::find_if(text, [](char c) { return !is_letter(c) && !is_digit(c) && c != '.'; });
        if (open == text.end() || !contains("[({", *open) || (open != text.begin() && !is_letter(text.front()))) break;
        const std::size_t start = open - text.begin() + 1;
        const std::size_t close = text.find(*open == '[' ? ']' : *open == '(' ? ')' : '}', start);
        if (close == std::string_view::npos) return std::nullopt;
        if (close + 1 != text.size()) break;
        text = trimmed(text.substr(start, close - start));
    }
    return text;
}

}  // namespace

bool is_missing(std::string_view cell) {
    return cell.empty() || (!is_digit(cell.back()) && is_one_of(cell, {"na", "n/a", "null", "none", "undefined"}));
}

bool looks_like_number(std::string_view cell) {
    return cell.size() < examined_cell_bytes && parse_number(plain_spelling(cell)).has_value();
}

bool split_list(std::string_view cell, std::vector<std::string_view>& items) {
    items.clear();
    const auto inside = inside_brackets(cell);
    if (!inside) return false;
    const std::string_view list = *inside;
    if (list.empty()) return true;
    const char separator = separator_of(list);
    const auto separates = [&](char c) { return separator == ' ' ? is_space(c) : c == separator; };
    for (auto start = list.begin();; ++start) {
        const auto end = std::find_if(start, list.end(), separates);
        std::string_view item = trimmed({start, end});
        if (item.ends_with(',')) item.remove_suffix(1);
        if (item.ends_with(')')) item = inside_brackets(item).value_or(item);
        if (item.size() > 1 && item.front() == item.back() && contains("'\"", item.front())) {
            item = item.substr(1, item.size() - 2);
        }
        if (separator != ' ' || !item.empty()) items.emplace_back(item.data(), item.size());
        if (end == list.end() || items.size() > max_points) return true;
        start = end;
    }
}

bool looks_like_list(std::string_view cell) {
    if (cell == "[]") return true;
    const bool bracketed = cell.starts_with('[');
    if (!bracketed && looks_like_number(cell)) return false;
    std::string_view start = cell.substr(0, examined_cell_bytes);
    if (bracketed && !start.ends_with(']')) start.remove_prefix(1);
    std::vector<std::string_view> items;
    if (!split_list(start, items) && !split_list(start.substr(start.find_first_of("[({") + 1), items)) return false;
    if (!bracketed && (items.size() < 2 || (items.size() <= 4 && has_any_thousands(cell)))) return false;
    const auto numbers = std::ranges::count_if(items, looks_like_number);
    const auto gaps = std::ranges::count_if(items, is_missing);
    return (numbers > 0 || (bracketed && gaps > 0)) && 2 * (numbers + gaps) > std::ssize(items);
}

std::optional<double> parse_number(std::string_view text, Precision precision) {
    if (text.size() > 1 && text[0] == '+' && text[1] != '-') text.remove_prefix(1);
    if (precision == Precision::f64) return parse_bare<double>(text);
    if (const auto value = parse_bare<float>(text)) return value;
    const auto beyond_float = parse_bare<double>(text);
    if (!beyond_float) return std::nullopt;
    return std::copysign(std::abs(*beyond_float) < 1 ? 0 : infinity, *beyond_float);
}

std::string not_a_coordinate(std::string_view name, std::string_view text) {
    if (text.empty()) return fmt::format("{} is empty", name);
    double value = 0;
    const bool whole = from_chars(text.data(), text.data() + text.size(), value).ptr == text.data() + text.size();
    if (whole) return fmt::format("{} is {}, but coordinates must be finite and in range", name, in_quotes(text));
    return fmt::format("{} is {}, which is not a number{}", name, in_quotes(text),
                       has_any_thousands(text) ? "; save the file without thousands separators" : "");
}

std::optional<double> NumberCells::read(std::string_view cell, LineNumber line, Precision precision) {
    if (const auto value = parse_number(cell, precision)) {
        if (point_.line == 0 && std::ranges::find(cell, '.') != cell.end()) saw_mark(point_, cell, line);
        return value;
    }
    const auto value = parse_number(trimmed(plain_spelling(cell)), precision);
    if (value && contains(cell, ',')) {
        if (comma_.line == 0) saw_mark(comma_, cell, line);
        commas_may_group_ = commas_may_group_ && has_thousands(cell);
    }
    return value;
}

void NumberCells::saw_mark(CellWithMark& first, std::string_view cell, LineNumber line) {
    first = {std::string(cell), line};
    if (point_.line == 0 || comma_.line == 0) return;
    reading_.input.fail(line, fmt::format("{} on line {} has a comma and {} on line {} has a point; save the file with "
                                          "one decimal mark and without thousands separators",
                                          in_quotes(comma_.cell), comma_.line, in_quotes(point_.cell), point_.line));
}

double NumberCells::any_coordinate(std::string_view cell, std::string_view name, LineNumber line, Precision precision) {
    const auto value = read(cell, line, precision);
    if (!value || !std::isfinite(*value)) reading_.input.fail(line, not_a_coordinate(name, cell));
    return *value;
}

void NumberCells::finish() {
    if (comma_.line == 0) return;
    if (commas_may_group_ && commas_separate_cells_) {
        reading_.input.fail(comma_.line, fmt::format("the comma in {} may be decimal or may separate thousands; save "
                                                     "the file with decimal points and without thousands separators",
                                                     in_quotes(comma_.cell)));
    }
    reading_.note("read commas as decimal marks");
}

void ThousandsCheck::examine(std::string_view cell, LineNumber line) {
    if (cell.starts_with('-')) cell.remove_prefix(1);
    if (cell.size() <= 3 && std::ranges::all_of(cell, is_digit)) {
        has_large_values_ = has_large_values_ || cell.size() == 3;
    } else if (cell.find_first_of(".,") > 2 || !has_any_thousands(cell)) {
        mark_is_decimal_ = true;
    } else if (line_ == 0) {
        grouped_ = cell;
        line_ = line;
    }
}

void ThousandsCheck::finish(Reading& reading) const {
    if (mark_is_decimal_ || !has_large_values_ || line_ == 0) return;
    reading.input.fail(line_, fmt::format("the {} in {} may be decimal or may separate thousands; save the file "
                                          "without thousands separators, or with commas between its cells",
                                          contains(grouped_, ',') ? "comma" : "point", in_quotes(grouped_)));
}

}  // namespace segstep

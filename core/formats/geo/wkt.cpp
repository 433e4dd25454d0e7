// Well-known text: a file of geometries, or geometries among other text, such as a column of a table.
#include <fmt/format.h>

#include <array>
#include <cmath>

#include "core/formats/geo/source_lines.hpp"
#include "core/formats/geo/wkt_rows.hpp"
#include "core/formats/input/cells.hpp"

namespace segstep {
namespace {

enum class Holds : std::uint8_t { points, lines, rings, faces, geometries, curves };

struct WktType {
    std::string_view name;
    Holds holds;
    int levels = 0;  // of parentheses around a line
};

constexpr std::array<WktType, 16> wkt_types{{{"POINT", Holds::points},
                                             {"MULTIPOINT", Holds::points},
                                             {"LINESTRING", Holds::lines},
                                             {"LINEARRING", Holds::rings},
                                             {"MULTILINESTRING", Holds::lines, 1},
                                             {"POLYGON", Holds::rings, 1},
                                             {"TRIANGLE", Holds::rings, 1},
                                             {"MULTIPOLYGON", Holds::rings, 2},
                                             {"POLYHEDRALSURFACE", Holds::faces, 2},
                                             {"TIN", Holds::faces, 2},
                                             {"GEOMETRYCOLLECTION", Holds::geometries},
                                             {"COMPOUNDCURVE", Holds::curves},
                                             {"CIRCULARSTRING", Holds::curves},
                                             {"CURVEPOLYGON", Holds::curves},
                                             {"MULTICURVE", Holds::curves},
                                             {"MULTISURFACE", Holds::curves}}};

bool is_dimension(std::string_view word) {
    return is_one_of(word, {"Z", "M", "ZM"});
}

// QGIS and PostGIS join the dimension to the name: LineStringZ.
const WktType* wkt_type(std::string_view word) {
    for (const WktType& type : wkt_types) {
        if (!same_word(word.substr(0, type.name.size()), type.name)) continue;
        if (word.size() == type.name.size() || is_dimension(word.substr(type.name.size()))) return &type;
    }
    return nullptr;
}

std::string_view word_before(std::string_view text, std::size_t end) {
    while (end > 0 && is_space(text[end - 1])) --end;
    std::size_t start = end;
    while (start > 0 && is_letter(text[start - 1])) --start;
    return text.substr(start, end - start);
}

// Before the parenthesis at `open`, less any dimension.
std::string_view name_before(std::string_view text, std::size_t open) {
    const std::string_view word = word_before(text, open);
    return is_dimension(word) ? word_before(text, word.data() - text.data()) : word;
}

// Whether the parenthesis holds words, as in the title "Polygon (3 rings)".
bool opens_prose(std::string_view text, std::size_t open) {
    const std::size_t end = text.find_first_of("(),", open + 1);
    if (end == std::string_view::npos || text[end] != ')') return false;
    const std::string_view inside = trimmed(text.substr(open + 1, end - open - 1));
    const std::string_view rest = trimmed(inside.substr(std::min(inside.find(' '), inside.size())));
    return !parse_number(inside.substr(0, inside.find(' '))) || !parse_number(rest.substr(0, rest.find(' ')));
}

// Whether the parenthesis starts a list of vertices, as in "((1 2," or "(1 2,".
bool opens_coordinates(std::string_view text, std::size_t open) {
    const std::size_t start = text.find_first_not_of("( ", open);
    const std::size_t end = text.find_first_not_of("0123456789.- ", start);
    return end != std::string_view::npos && text[end] == ',' && contains(trimmed(text.substr(start, end - start)), ' ');
}

class WktParser {
public:
    WktParser(Reading& reading, const LineVisitor& visit)
        : reading_(reading), input_(reading.input), visit_(visit), text_(input_.rest()), lines_(input_.line()) {}

    void run() {
        skip_between_geometries();
        const std::size_t first = find_wkt(text_, WktSearch::any).value_or(at_);
        std::string_view rest = text_.substr(at_);
        const bool starts_empty = wkt_type(peek_word()) != nullptr && contains(take_line(rest), "EMPTY");
        const bool alone = first == at_ || starts_empty || same_word(peek_word(), "SRID");
        alone ? read_geometries() : read_among_text();
        if (alone && !reading_.options.id.empty()) reading_.note("ignored --id, since no header names the columns");
        reading_.note_count("skipped", points_, "POINT or MULTIPOINT feature");
    }

private:
    [[noreturn]] void fail(std::string_view cause) const { input_.fail_at(text_.substr(at_), cause); }

    [[noreturn]] void expected(std::string_view what) const {
        std::string_view rest = text_.substr(at_);
        if (rest.empty()) {
            input_.fail_at(text_.substr(text_.find_last_not_of(" \t\r\n")),
                           fmt::format("not valid WKT: expected {}, but the text ends; is it cut off?", what));
        }
        fail(fmt::format("not valid WKT: expected {} at {}", what, in_quotes(take_line(rest))));
    }

    // Source code breaks a long geometry into strings, which stand side by side or are joined by + or ||.
    bool skip_join_of_strings() {
        if (open_lists_ == 0 || at_ == text_.size() || !contains("'\"", text_[at_])) return false;
        const std::size_t next = text_.find_first_not_of(between_joined_strings, at_ + 1);
        if (next >= text_.size() - 1 || text_[next] != text_[at_]) return false;
        const auto is_in_number = [](char c) { return is_digit(c) || contains(".-", c); };
        if (is_in_number(text_[at_ - 1]) && is_in_number(text_[next + 1]))
            fail("two strings are joined inside a number; is a space or a comma missing?");
        at_ = next + 1;
        return true;
    }

    char peek() {
        do {
            while (at_ < text_.size() && is_space(text_[at_])) ++at_;
        } while (skip_join_of_strings());
        return at_ < text_.size() ? text_[at_] : '\0';
    }

    bool take(char c) {
        if (peek() != c) return false;
        ++at_;
        return true;
    }

    std::string_view peek_word() {
        peek();
        return {text_.begin() + at_, std::find_if_not(text_.begin() + at_, text_.end(), is_letter)};
    }

    bool take_word(std::string_view word) {
        if (!same_word(peek_word(), word)) return false;
        at_ += word.size();
        return true;
    }

    void skip_between_geometries() {
        for (;;) {
            while (take(';') || take(',')) continue;
            if (peek() != '#' && !text_.substr(at_).starts_with("--")) return;
            at_ = std::min(text_.find_first_of("\r\n", at_), text_.size());
        }
    }

    void start_feature(std::uint32_t rows_passed = 0) {
        line_.origin.place = {.feature = line_.origin.place.feature + rows_passed + 1};
        polygons_ = {};
    }

    void read_geometries() {
        for (; at_ < text_.size(); skip_between_geometries()) {
            if (take_word("SRID")) {
                if (!take('=')) expected("=");
                while (is_digit(peek()) || peek() == '-') ++at_;
                if (!take(';')) expected("a semicolon");
            }
            start_feature();
            read_geometry(1);
            const std::size_t end = at_;
            const bool more_cells = peek() == '|' || (text_.substr(end, at_ - end) == "\t" && at_ < text_.size() &&
                                                      wkt_type(peek_word()) == nullptr);
            if (more_cells) return read_among_text();
        }
    }

    void read_among_text() {
        std::size_t counted_to = 0;
        std::optional<WktRows> rows;
        for (std::size_t open = text_.find('(', at_); open != std::string_view::npos;
             open = text_.find('(', std::max(at_, open + 1))) {
            const std::string_view name = name_before(text_, open);
            if (name.empty() ||
                (wkt_type(name) != nullptr ? opens_prose(text_, open) : !opens_coordinates(text_, open))) {
                continue;
            }
            at_ = name.data() - text_.data();
            lines_ += count_line_ends(text_.substr(counted_to, at_ - counted_to));
            counted_to = at_;
            if (!rows) rows.emplace(reading_, at_, line_.origin.place.feature == 0);
            start_feature(rows->advance_to(at_));
            line_.origin.name = rows->name();
            line_.origin.place.line = lines_;
            read_geometry(1);
            if (take(',') ? peek() == '(' : peek() == ')') expected("the geometry to have ended");
        }
        at_ = text_.size();
        reading_.note("read the WKT and ignored the text around it");
    }

    template <class ReadItem>
    void read_list(ReadItem read_item) {
        if (take_word("EMPTY")) return;
        if (!take('(')) expected("(");
        ++open_lists_;
        do read_item();
        while (take(','));
        if (!take(')')) expected("a comma or )");
        --open_lists_;
    }

    void read_geometry(int depth) {
        if (depth > max_nesting) fail(too_deep);
        const std::string_view word = peek_word();
        const WktType* type = wkt_type(word);
        if (type == nullptr) expected("a geometry such as POLYGON or LINESTRING");
        if (type->holds == Holds::curves) {
            fail(fmt::format("a {} may hold arcs, which are not segments; convert it with ST_CurveToLine", type->name));
        }
        at_ += word.size();
        if (is_dimension(peek_word())) at_ += peek_word().size();
        if (type->holds == Holds::geometries) {
            polygons_.expect_several();
            return read_list([&] { read_geometry(depth + 1); });
        }
        dimensions_ = 0;
        polygons_.start_geometry(type->levels > 1);
        if (type->holds != Holds::points) return read_lines(*type, type->levels);
        ++points_;
        read_list([&] {
            const auto skip_vertex = [&] { read_vertex(); };
            peek() == '(' || same_word(peek_word(), "EMPTY") ? read_list(skip_vertex) : skip_vertex();
        });
    }

    void read_lines(const WktType& type, int levels) {
        const bool rings = type.holds == Holds::rings || type.holds == Holds::faces;
        if (levels == 1 && type.holds == Holds::faces) polygons_.start_geometry(true);
        if (rings && levels == std::min(type.levels, 1)) polygons_.start_part();
        if (levels > 0) return read_list([&] { read_lines(type, levels - 1); });
        ++line_.origin.place.ring;
        line_.origin.polygon = rings ? std::optional(polygons_.next_ring()) : std::nullopt;
        line_.vertices.clear();
        read_list([&] { line_.vertices.push_back(read_vertex()); });
        visit_(line_);
    }

    SourceVertex read_vertex() {
        input_.report_ahead(at_);
        SourceVertex vertex;
        int count = 0;
        for (; count < 4 && !contains(",()", peek()) && at_ < text_.size(); ++count) {
            const std::size_t start = at_;
            while (at_ < text_.size() && !is_space(text_[at_]) && !contains(",()'\"", text_[at_])) ++at_;
            if (at_ == start) expected(count < 2 ? "a number" : "a comma or )");
            const std::string_view token = text_.substr(start, at_ - start);
            const auto value = parse_number(token, Precision::f64);
            if (!value || (count < 2 && !std::isfinite(*value))) {
                fail(not_a_coordinate(std::array{"x", "y", "Z or M", "M"}[count], token));
            }
            const Span span{static_cast<std::uint32_t>(input_.offset() + start),
                            static_cast<std::uint32_t>(input_.offset() + at_)};
            if (count == 0) vertex = {{*value, 0}, span, span};
            if (count == 1) std::tie(vertex.point.y, vertex.y) = std::pair(*value, span);
            vertex.whole.end = span.end;
        }
        if (count < 2) expected(count == 0 ? "a number" : "a space and y");
        if (dimensions_ != 0 && count != dimensions_) {
            fail(fmt::format("not valid WKT: a vertex has {} numbers and the one before has {}; is a comma missing?",
                             count, dimensions_));
        }
        dimensions_ = count;
        return vertex;
    }

    Reading& reading_;
    Input& input_;
    const LineVisitor& visit_;
    std::string_view text_;
    std::size_t at_ = 0;
    LineNumber lines_;
    SourceLine line_;
    PolygonCounter polygons_;
    int dimensions_ = 0;
    int open_lists_ = 0;
    std::uint64_t points_ = 0;
};

}  // namespace

std::optional<std::size_t> find_wkt(std::string_view text, WktSearch search) {
    for (std::size_t open = text.find('('); open != std::string_view::npos; open = text.find('(', open + 1)) {
        const std::string_view name = name_before(text, open);
        const WktType* type = name.empty() ? nullptr : wkt_type(name);
        if (type == nullptr || opens_prose(text, open)) continue;
        if (search == WktSearch::any || type->holds != Holds::points) return name.data() - text.data();
    }
    return std::nullopt;
}

bool is_surely_wkt(std::string_view geometry) {
    const std::size_t open = geometry.find('(');
    if (std::ranges::all_of(name_before(geometry, open), is_upper) && !contains(geometry.substr(open, 3), '['))
        return true;
    const std::string_view numbers =
        geometry.substr(std::min(geometry.find_first_not_of("( \t\r\n", open), geometry.size()));
    const std::string_view first = trimmed(numbers.substr(0, numbers.find_first_of(",()")));
    const std::string_view word(first.begin(), std::ranges::find_if(first, is_space));
    return (word != first && parse_number(word)) || contains(first, "EMPTY") ||
           (std::ranges::all_of(word, is_upper) && wkt_type(word) != nullptr) ||
           same_word(name_before(geometry, open), "GEOMETRYCOLLECTION");
}

void visit_wkt(Reading& reading, const LineVisitor& visit) {
    WktParser(reading, visit).run();
}

}  // namespace segstep

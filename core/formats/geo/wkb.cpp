// Well-known binary in hexadecimal, as PostGIS and MySQL print it. It is read by turning it into WKT where it stands.
#include "core/formats/geo/geo_formats.hpp"

#include <fmt/format.h>

#include <array>
#include <bit>
#include <charconv>

namespace segstep {
namespace {

// Lengths, in hexadecimal digits.
constexpr std::size_t header_digits = 10;                     // a byte for the byte order and four for the type
constexpr std::size_t shortest_wkb = header_digits + 8;       // with a count of 0
constexpr std::size_t shortest_wkb_line = shortest_wkb + 64;  // with two points

constexpr std::uint32_t last_wkb_code = 17;

// It is empty for the codes 8 to 14, which may hold arcs.
std::string_view wkb_name(std::uint32_t code) {
    constexpr std::array from_1{"POINT",           "LINESTRING",   "POLYGON",           "MULTIPOINT",
                                "MULTILINESTRING", "MULTIPOLYGON", "GEOMETRYCOLLECTION"};
    constexpr std::array from_15{"POLYHEDRALSURFACE", "TIN", "TRIANGLE"};
    return code < 8 ? from_1[code - 1] : code < 15 ? "" : from_15[code - 15];
}

bool is_hex_digit(char c) {
    return is_digit(c) || (lower(c) >= 'a' && lower(c) <= 'f');
}

struct WkbHeader {
    std::uint32_t code = 0;
    bool has_z = false;
    bool has_m = false;
    bool has_srid = false;
};

// PostGIS marks Z, M and an SRID with high bits; ISO adds thousands.
std::optional<WkbHeader> wkb_header(std::uint32_t type) {
    const std::uint32_t thousands = (type & 0x1FFF'FFFFU) / 1000, code = (type & 0x1FFF'FFFFU) % 1000;
    if (thousands > 3 || code == 0 || code > last_wkb_code) return std::nullopt;
    return WkbHeader{code, (type >> 31U) != 0 || thousands % 2 == 1, (type >> 30U & 1U) != 0 || thousands >= 2,
                     (type >> 29U & 1U) != 0};
}

// Appends one geometry as WKT. Its Errors say only the cause.
class WkbReader {
public:
    explicit WkbReader(std::string_view digits) : digits_(digits) {}

    std::optional<WkbHeader> take_header() {
        const std::uint64_t order = take(1);
        little_endian_ = order == 1;
        const auto header = wkb_header(static_cast<std::uint32_t>(take(4)));
        return order <= 1 ? header : std::nullopt;
    }

    std::string as_wkt() {
        add_geometry(1, true);
        if (!digits_.empty()) throw Error("not valid WKB: more digits follow the geometry");
        return std::move(text_);
    }

    bool is_whole() try { return !as_wkt().empty(); } catch (const Error&) {
        return false;
    }

private:
    std::uint64_t take(std::size_t bytes) {
        if (digits_.size() < 2 * bytes) throw Error("not valid WKB: it ends too soon; is it cut off?");
        std::uint64_t value = 0;
        for (std::size_t i = 0; i < bytes; ++i) {
            const char* digits = digits_.data() + 2 * (little_endian_ ? bytes - 1 - i : i);
            std::uint8_t byte = 0;
            std::from_chars(digits, digits + 2, byte, 16);
            value = value << 8U | byte;
        }
        digits_.remove_prefix(2 * bytes);
        return value;
    }

    template <class AddItem>
    void add_list(AddItem add_item) {
        const std::uint64_t count = take(4);
        for (std::uint64_t i = 0; i < count; ++i) {
            text_ += i == 0 ? "(" : ", ";
            add_item();
        }
        text_ += count == 0 ? "EMPTY" : ")";
    }

    std::string take_vertex(const WkbHeader& header) {
        std::string vertex = exact_text(std::bit_cast<double>(take(8)));
        for (int i = 0; i < 1 + header.has_z + header.has_m; ++i)
            vertex += ' ' + exact_text(std::bit_cast<double>(take(8)));
        return vertex;
    }

    void add_geometry(int depth, bool named) {
        if (depth > max_nesting) throw Error(std::string(too_deep));
        const auto header = take_header();
        if (!header) throw Error("not valid WKB: a part has no known type");
        const std::string_view name = wkb_name(header->code);
        if (name.empty()) throw Error("this WKB may hold arcs, which are not segments; convert it with ST_CurveToLine");
        if (const std::uint64_t srid = header->has_srid ? take(4) : 0; srid != 0 && depth == 1)
            text_ += fmt::format("SRID={};", srid);
        if (named) text_ += fmt::format("{}{}{} ", name, header->has_z ? "Z" : "", header->has_m ? "M" : "");

        const auto add_line = [&] { add_list([&] { text_ += take_vertex(*header); }); };
        if (name == "POINT") {
            const std::string vertex = take_vertex(*header);
            text_ += vertex.starts_with("nan") ? "EMPTY" : '(' + vertex + ')';
        } else if (name == "LINESTRING") {
            add_line();
        } else if (name == "POLYGON" || name == "TRIANGLE") {
            add_list(add_line);
        } else {
            add_list([&] { add_geometry(depth + 1, name == "GEOMETRYCOLLECTION"); });
        }
    }

    std::string_view digits_;
    std::string text_;
    bool little_endian_ = true;
};

// Both databases start with four bytes of SRID. MySQL goes on with WKB, and SQL Server with a form of its own.
bool is_from_mysql(std::string_view digits) {
    return digits.size() >= shortest_wkb && digits.substr(6, 5) == "00010" && contains("1234567", digits[11]) &&
           digits.substr(12, 6) == "000000";
}

bool is_from_sql_server(std::string_view digits, bool after_0x) {
    constexpr std::size_t point_digits = 44;  // a header of six bytes and two doubles
    return after_0x && digits.size() >= point_digits && is_one_of(digits.substr(6, 4), {"0001", "0002"}) &&
           !is_from_mysql(digits) && !WkbReader(digits).is_whole();
}

// An identifier such as 0000000001234 looks like the header of a point.
bool is_padded_id(std::string_view digits) {
    return digits.starts_with("00") && digits.size() < shortest_wkb_line && std::ranges::all_of(digits, is_digit);
}

// The next word of hexadecimal digits that starts as a geometry does. psql puts \x before it, and others 0x.
std::string_view next_wkb(std::string_view text, std::size_t from) {
    for (std::size_t at = from; at < text.size(); ++at) {
        const std::string_view digits(text.begin() + at, std::find_if_not(text.begin() + at, text.end(), is_hex_digit));
        const char before = at > 0 ? text[at - 1] : ' ';
        const bool starts_word = before == 'x' || (!is_word_part(before) && before != '.');
        const std::string_view after = text.substr(at + digits.size());
        const bool is_abridged = digits.size() >= header_digits && digits.starts_with("01") &&
                                 (after.starts_with("...") || after.starts_with("\u2026"));
        if (starts_word && is_abridged && WkbReader(digits).take_header()) return digits;
        if (starts_word && digits.size() >= shortest_wkb &&
            (is_from_mysql(digits) || is_from_sql_server(digits, text.substr(0, at).ends_with("0x")) ||
             (WkbReader(digits).take_header() && !is_padded_id(digits))))
            return digits;
        at += digits.size();
    }
    return {};
}

}  // namespace

bool holds_wkb(std::string_view text) {
    return !next_wkb(text, 0).empty();
}

void read_wkb(Reading& reading) {
    Input& input = reading.input;
    input.read_all();
    const std::string_view text = input.rest();
    std::string result;
    std::size_t copied = 0;
    for (std::string_view digits; !(digits = next_wkb(text, copied)).empty();) {
        input.check_cancelled();
        const std::size_t start = digits.data() - text.data();
        std::string_view before = text.substr(copied, start - copied);
        if (before.ends_with("\\x") || before.ends_with("0x")) before.remove_suffix(2);
        copied = start + digits.size();
        // WKT holds the commas and semicolons that separate cells.
        const bool is_cell = (!before.empty() && contains(",;", before.back())) ||
                             (copied < text.size() && contains(",;", text[copied]));
        const std::string_view quote = is_cell ? "\"" : "";
        try {
            if (is_from_sql_server(digits, text.substr(0, start).ends_with("0x")))
                throw Error("this is SQL Server's own form of a geometry, and not WKB; select it with .STAsText()");
            result += fmt::format("{0}{1}{2}{1}", before, quote,
                                  WkbReader(digits.substr(is_from_mysql(digits) ? 8 : 0)).as_wkt());
        } catch (const Error& error) {
            input.fail_at(digits, error.what());
        }
    }
    result += text.substr(copied);
    input.replace_text(std::move(result));
    reading.document.converted = true;
    read_wkt(reading);
}

}  // namespace segstep

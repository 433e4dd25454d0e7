// What a column's name says about it.
#include "core/formats/samples/columns.hpp"

#include <algorithm>
#include <vector>

namespace segstep {
namespace {

using Words = std::vector<std::string>;

// A name such as clientx has no change of case to split it at, so the words that often join x or y are listed.
bool is_known_qualifier(std::string_view word) {
    return is_one_of(word, {"client", "page",   "screen",  "offset", "layer",   "canvas", "world", "local",
                            "mouse",  "cursor", "pointer", "touch",  "pen",     "gaze",   "pos",   "position",
                            "coord",  "coords", "point",   "event",  "elapsed", "record", "game",  "real"});
}

void add_word(Words& words, const std::string& word) {
    for (const std::string_view core : {"x", "y", "time", "timestamp", "id"}) {
        if (word.size() <= core.size()) continue;
        const std::size_t others = word.size() - core.size();
        const std::string other = word.starts_with(core) ? word.substr(core.size())
                                  : word.ends_with(core) ? word.substr(0, others)
                                                         : "";
        const bool known = core == "id" ? is_one_of(other, {"path", "stroke", "trial", "track"})
                                        : is_known_qualifier(other) || (core.size() > 1 && other == "ms");
        if (!known) continue;
        words.insert(words.end(), {other, std::string(core)});
        return;
    }
    if (!word.empty()) words.push_back(word);
}

Words words_of(std::string_view name) {
    const auto is_small = [](char c) { return is_letter(c) && !is_upper(c); };
    Words words;
    std::string word;
    for (std::size_t i = 0; i < name.size(); ++i) {
        const char c = name[i];
        const bool no_break_space = name.substr(i).starts_with("\u00A0");
        const bool in_word = is_letter(c) || is_digit(c) || (static_cast<unsigned char>(c) >= 0x80 && !no_break_space);
        const bool case_changes =
            i > 0 && is_upper(c) && (is_small(name[i - 1]) || (i + 1 < name.size() && is_small(name[i + 1])));
        if (!in_word || case_changes) add_word(words, std::exchange(word, {}));
        if (in_word) word += lower(c);
        if (no_break_space) ++i;
    }
    add_word(words, word);
    return words;
}

std::optional<TimeUnit> time_unit_of(std::string_view word) {
    if (is_one_of(word, {"s", "sec", "secs", "second", "seconds"})) return TimeUnit::s;
    if (is_one_of(word, {"ms", "msec", "msecs", "millis", "millisecond", "milliseconds"})) return TimeUnit::ms;
    if (is_one_of(word, {"us", "\u00B5s", "\u03BCs", "\xB5s", "usec", "micros", "microseconds"})) return TimeUnit::us;
    if (is_one_of(word, {"ns", "nsec", "nanos", "nanoseconds"})) return TimeUnit::ns;
    return std::nullopt;
}

bool is_length_unit(std::string_view word) {
    return is_one_of(word, {"px", "pix", "pixel", "pixels", "pt", "mm", "cm", "m", "km", "ft", "deg", "degrees",
                            "\u00B0", "unit", "units"});
}

// Columns such as movementX, deltaTime and x_velocity hold neither a position nor a time.
bool is_derived(std::string_view word) {
    return is_one_of(word, {"delta", "movement", "velocity", "vel", "speed", "acc", "accel", "acceleration", "tilt",
                            "radius", "rotation", "scale", "size", "flips", "diff", "error", "zone", "duration"});
}

bool is_path_word(std::string_view word) {
    return is_one_of(word, {"path", "stroke", "trial", "track", "trajectory", "ring", "part", "polygon", "shape"});
}

// trial_id and QGIS's vertex_part name a path; trial_type, strokeWidth and vertex_part_index do not.
bool names_a_path(const Words& words) {
    const auto identifies = [](const std::string& word) {
        return is_path_word(word) || is_one_of(word, {"id", "fid", "no", "nr", "n", "num", "number", "index", "idx",
                                                      "count", "name", "seg", "vertex"});
    };
    if (std::ranges::count(words, "vertex") > 0 && !is_path_word(words.back())) return false;
    return words == Words{"mt", "id"} ||
           (std::ranges::any_of(words, is_path_word) && std::ranges::all_of(words, identifies));
}

Role role_of(std::string_view word) {
    if (is_one_of(word, {"x", "xs", "lon", "lng", "long", "longitude", "easting"})) return Role::x;
    if (is_one_of(word, {"y", "ys", "lat", "latitude", "northing"})) return Role::y;
    if (is_one_of(word, {"t", "ts", "time", "times", "timestamp", "timestamps", "datetime", "elapsed", "zeit", "temps",
                         "tiempo", "tijd"})) {
        return Role::time;
    }
    return Role::other;
}

// The axis of a name such as x1, from_lon or EndY, if the rest of it is `end`.
Role axis_of_end(std::string name, std::string_view end) {
    std::erase_if(name, [](char c) { return contains("_-. ", c); });
    if (name.starts_with(end)) return role_of(name.substr(end.size()));
    return name.ends_with(end) ? role_of(name.substr(0, name.size() - end.size())) : Role::other;
}

}  // namespace

ColumnName understand_name(std::string_view name) {
    constexpr std::size_t longest_name = 100;
    // Markup and JSON are full of x and y, and are no header.
    if (name.size() > longest_name || name.find_first_of("{}<>=") != std::string_view::npos || contains(name, "\":"))
        return {};
    const Words words = words_of(name);
    if (names_a_path(words)) return {Role::path};
    if (words == Words{"vertex", "index"}) return {Role::vertex_index};
    if (words == Words{"button"}) return {Role::button};
    if (std::ranges::any_of(words, is_derived)) return {};

    ColumnName column;
    for (const std::string& word : words) {
        const Role role = role_of(word);
        if (role == Role::x || role == Role::y) {
            if (column.role == (role == Role::x ? Role::y : Role::x)) return {};
            column.role = role;
            column.geographic = column.geographic || word.size() > 2;
        } else if (role == Role::time && column.role == Role::other) {
            column.role = role;
        } else if (const auto time_unit = time_unit_of(word)) {
            column.time_unit = time_unit;
        } else if (!is_length_unit(word)) {
            column.qualifier += word;
            column.qualifier_words.push_back(word);
        }
    }
    if (words.size() == 1 && column.time_unit && words[0] != "s") column.role = Role::time;
    return column;
}

std::optional<std::array<std::size_t, 4>> segment_columns(const std::vector<std::string>& names) {
    if (names.size() < 4 || names.size() > max_searched_names) return std::nullopt;
    const auto column = [&](Role axis, std::string_view end) -> std::size_t {
        return std::ranges::find(names, axis,
                                 [&](const std::string& name) { return axis_of_end(lowered(name), end); }) -
               names.begin();
    };
    for (const auto& [from, to] :
         {std::pair("0", "1"), {"1", "2"}, {"a", "b"}, {"p1", "p2"}, {"start", "end"}, {"from", "to"}}) {
        const std::array found{column(Role::x, from), column(Role::y, from), column(Role::x, to), column(Role::y, to)};
        if (std::ranges::count(found, names.size()) > 0) continue;
        // A plain x is the position, and the others describe it. An x3 belongs to something that is no segment.
        for (std::size_t i = 0; i < names.size(); ++i) {
            const bool is_another_x = understand_name(names[i]).role == Role::x || is_one_of(names[i], {"x2", "x3"});
            if (is_another_x && std::ranges::count(found, i) == 0) return std::nullopt;
        }
        return found;
    }
    return std::nullopt;
}

bool is_unit(std::string_view cell) {
    const Words words = words_of(cell);
    return words.size() == 1 && (is_length_unit(words[0]) || time_unit_of(words[0]));
}

}  // namespace segstep

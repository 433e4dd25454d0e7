#include "core/code/calls/slot_hints.hpp"

#include <algorithm>

#include "core/code/calls/identifiers.hpp"
#include "core/text/ascii.hpp"

namespace segstep {

namespace {

bool has_word_with(std::string_view name, std::initializer_list<std::string_view> stems) {
    return std::ranges::any_of(words_of_name(name), [&](const std::string& word) {
        return std::ranges::any_of(stems, [&](std::string_view stem) { return contains(word, stem); });
    });
}

// These are such as w, aw and w1, but not wx.
bool has_short_word_with(std::string_view name, char letter) {
    return axis_of(name) == 0 && std::ranges::any_of(words_of_name(name), [&](const std::string& word) {
               return word.size() <= 2 && contains(word, letter) && !is_one_of(word, {"hp", "or"});
           });
}

std::optional<std::size_t> axis_in(std::string_view part) {
    if (const char axis = axis_of(part); axis == 'x' || axis == 'y') return axis - 'x';
    for (const std::string& word : words_of_name(part)) {
        for (const std::string_view stem : {"min", "max", "center", "centre", "mid", "pos", "vel", "size", "half"}) {
            if (word.size() != stem.size() + 1 || !contains(word, stem)) continue;
            const char rest = word.starts_with(stem) ? word.back() : word.front();
            if (rest == 'x' || rest == 'y') return rest - 'x';
        }
    }
    if (has_word_with(part, {"width"}) || has_short_word_with(part, 'w')) return 0;
    if (has_word_with(part, {"height"}) || has_short_word_with(part, 'h')) return 1;
    return std::nullopt;
}

// It may find the axis too, which "left" gives away.
Sense sense_in(std::string_view part, std::optional<std::size_t>& axis) {
    if (has_word_with(part, {"angle", "rotation", "margin", "padding", "offset", "speed", "veloc"}) ||
        has_word(part, {"rot", "theta", "vel", "velx", "vely", "acc", "z"}) || names_a_tolerance(part))
        return Sense::neutral;
    if (has_word_with(part, {"radius", "radii"}) || has_word(part, {"rad"})) return Sense::radius;
    if (has_word_with(part, {"diam"})) return Sense::diameter;
    if (has_word_with(part, {"half"})) return Sense::half_size;
    if (has_word_with(part, {"width", "height", "size", "extent", "dimension"}) ||
        has_word(part, {"dim", "dims", "side"}) || has_short_word_with(part, 'w') || has_short_word_with(part, 'h'))
        return Sense::size;
    constexpr std::array<std::pair<std::string_view, Sense>, 4> sides{
        {{"left", Sense::least}, {"right", Sense::greatest}, {"top", Sense::top}, {"bottom", Sense::bottom}}};
    for (std::size_t i = 0; i < sides.size(); ++i) {
        if (!has_word_with(part, {sides[i].first}) || axis.value_or(i / 2) != i / 2 || has_word(part, {"stop"}))
            continue;
        axis = i / 2;
        return sides[i].second;
    }
    if (has_word_with(part, {"min"}) || has_word(part, {"lo", "low", "lower"})) return Sense::least;
    if (has_word_with(part, {"max"}) || has_word(part, {"hi", "high", "upper"})) return Sense::greatest;
    if (has_word_with(part, {"center", "centre", "mid"})) return Sense::middle;
    if (names_a_move(part)) return Sense::move;
    return has_short_word_with(part, 'r') ? Sense::radius : Sense::unknown;
}

// Of "getLineB()" or "edge2", it is 1.
std::optional<std::size_t> edge_in(std::string_view part) {
    const std::vector<std::string> words = words_of_name(part);
    if (words.size() < 2 || words.back().size() != 1 || !is_one_of(words.end()[-2], {"line", "edge", "side"}))
        return std::nullopt;
    const int place = words.back()[0] - (is_digit(words.back()[0]) ? '1' : 'a');
    return place >= 0 && place < 4 ? std::optional(static_cast<std::size_t>(place)) : std::nullopt;
}

}  // namespace

// The innermost part that says something decides.
SlotHint hint_in(std::string_view label, bool parameter_name_counts) {
    SlotHint hint;
    std::optional<std::size_t> item;
    for (bool is_innermost = true; !label.empty(); is_innermost = false) {
        const std::size_t start = label.find_last_of(".[");
        const bool is_parameter = start == std::string_view::npos;
        if (is_parameter && !parameter_name_counts) break;
        const std::string_view part = label.substr(is_parameter ? 0 : start + 1);
        label = label.substr(0, is_parameter ? 0 : start);
        if (is_innermost && (part == "0]" || part == "1]")) item = part[0] - '0';
        if (is_innermost) hint.axis = axis_in(part);
        if (!is_parameter && !hint.edge) hint.edge = edge_in(part);
        if (hint.sense != Sense::unknown) continue;

        std::optional<std::size_t> axis = hint.axis ? hint.axis : item;
        const Sense sense = sense_in(part, axis);
        const bool is_short =
            std::ranges::all_of(words_of_name(part), [](const auto& word) { return word.size() <= 2; });
        if (sense == Sense::unknown || (!is_innermost && is_short)) continue;
        hint.sense = sense;
        hint.axis = axis;
        hint.is_one_letter = is_short && sense != Sense::size;
    }
    if (hint.sense == Sense::unknown && hint.axis) hint.sense = Sense::position;
    return hint;
}

bool names_one_number(std::string_view name) {
    const SlotHint hint = hint_in(name, true);
    return hint.axis || hint.sense == Sense::diameter || (hint.sense == Sense::radius && !hint.is_one_letter);
}

bool names_a_list(std::string_view name) {
    return has_word_with(name, {"poly", "vertices", "vertexes", "verts", "points", "corners"}) ||
           has_word(name, {"pts", "vs", "xs", "ys", "ring", "loop", "path", "outline", "coords", "hull"});
}

bool names_a_count(std::string_view name) {
    return has_word_with(name, {"count", "num"}) ||
           has_word(name, {"n", "len", "length", "size", "nvert", "nverts", "npoints", "sides"});
}

bool names_no_geometry(std::string_view name) {
    return names_a_tolerance(name) || has_word_with(name, {"thickness", "inclusive", "strict", "option", "callback"}) ||
           has_word(name, {"out", "output", "result", "is"});
}

bool may_be_given_zero(std::string_view name) {
    return names_no_geometry(name) || hint_in(name, true).sense >= Sense::move ||
           has_word(name, {"dt", "time", "flags", "mode", "debug"});
}

bool names_kind(std::string_view name, ShapeKind kind) {
    switch (kind) {
        case ShapeKind::point:
            return has_word_with(name, {"point", "mouse"}) || has_word(name, {"p", "pt", "px", "xp"});
        case ShapeKind::circle: return has_word_with(name, {"circ", "ball", "disc", "disk", "sphere", "round"});
        case ShapeKind::capsule: return has_word_with(name, {"capsule", "swep", "sweep"});
        case ShapeKind::box:
            return has_word_with(name, {"box", "aabb", "bounds"}) ||
                   has_word(name, {"rect", "rects", "rectangle", "rectangles", "rec", "recs"});
        case ShapeKind::triangle: return has_word_with(name, {"triangle"}) || has_word(name, {"tri"});
        case ShapeKind::convex:
        case ShapeKind::polygon: return has_word_with(name, {"poly"});
        default: return has_word_with(name, {"seg"}) || has_word(name, {"line", "lines", "ray", "edge"});
    }
}

std::string unknown_shape_in(std::string_view name) {
    for (const std::string& word : words_of_name(name)) {
        if (is_one_of(word, {"ellipse", "ellipses", "oval", "outline", "annulus", "arc", "sector", "cone", "obb",
                             "bezier", "curve", "polyline", "rounded"}))
            return word;
    }
    return "";
}

}  // namespace segstep

#include "core/formats/svg/attributes.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <numbers>

#include "core/exact/portable.hpp"
#include "core/system/from_chars.hpp"
#include "core/text/ascii.hpp"
#include "segstep/error.hpp"

namespace segstep {
namespace {

// What one of a unit comes to: pixels for a length, and degrees for an angle. CSS has 96 pixels to the inch.
double size_of_unit(std::string_view unit) {
    constexpr std::array<std::pair<std::string_view, double>, 11> units{{{"", 1},
                                                                         {"px", 1},
                                                                         {"in", 96},
                                                                         {"cm", 96 / 2.54},
                                                                         {"mm", 96 / 25.4},
                                                                         {"pt", 96.0 / 72},
                                                                         {"pc", 16},
                                                                         {"deg", 1},
                                                                         {"rad", 180 / std::numbers::pi},
                                                                         {"grad", 0.9},
                                                                         {"turn", 360}}};
    for (const auto& [name, size] : units) {
        if (same_word(name, unit)) return size;
    }
    throw Error(fmt::format("the size of the unit {} is not known here; give it in px", in_quotes(unit)));
}

double take_with_unit(std::string_view& text, double whole) {
    const double number = take_svg_number(text);
    const std::string_view unit(text.begin(),
                                std::ranges::find_if(text, [](char c) { return !is_letter(c) && c != '%'; }));
    text.remove_prefix(unit.size());
    return unit == "%" && !std::isnan(whole) ? number * whole / 100 : number * size_of_unit(unit);
}

// It is exact at quarter turns, so that what met before such a turn still does.
double sine_of_degrees(double degrees) {
    const double angle = std::fmod(degrees, 360);
    const double sine = portable::sin(angle * std::numbers::pi / 180);
    return std::fmod(angle, 90) == 0 ? std::round(sine) + 0.0 : sine;
}

Affine one_transform(std::string_view name, const std::vector<double>& n) {
    const auto is = [&](std::string_view word, std::size_t count) {
        return same_word(name, word) && n.size() == count;
    };
    const auto tangent = [&] { return sine_of_degrees(n[0]) / sine_of_degrees(90 - n[0]); };
    if (is("matrix", 6)) return {n[0], n[1], n[2], n[3], n[4], n[5]};
    if (is("translate", 2)) return {.e = n[0], .f = n[1]};
    if (is("translate", 1) || is("translateX", 1)) return {.e = n[0]};
    if (is("translateY", 1)) return {.f = n[0]};
    if (is("scale", 1) || is("scale", 2)) return {.a = n[0], .d = n.back()};
    if (is("scaleX", 1)) return {.a = n[0]};
    if (is("scaleY", 1)) return {.d = n[0]};
    if (is("skewX", 1)) return {.c = tangent()};
    if (is("skewY", 1)) return {.b = tangent()};
    if (!is("rotate", 1) && !is("rotate", 3))
        throw Error(fmt::format("{} with {} numbers is no transform of the plane", in_quotes(name), n.size()));
    const double sine = sine_of_degrees(n[0]), cosine = sine_of_degrees(90 - n[0]);
    const Affine turn{cosine, sine, -sine, cosine};
    return n.size() == 1 ? turn : Affine{.e = n[1], .f = n[2]} * turn * Affine{.e = -n[1], .f = -n[2]};
}

}  // namespace

bool skip_separators(std::string_view& text) {
    text.remove_prefix(std::min(text.find_first_not_of(", \t\r\n"), text.size()));
    return !text.empty();
}

double take_svg_number(std::string_view& text) {
    if (!skip_separators(text)) throw Error("a number is missing at the end; is it cut off?");
    if (text.front() == '+') text.remove_prefix(1);
    double value = 0;
    const auto [end, error] = from_chars(text.data(), text.data() + text.size(), value);
    if (error == std::errc::invalid_argument) throw Error("expected a number at " + in_quotes(text));
    if (error != std::errc() || !std::isfinite(value))
        throw Error(in_quotes(text.substr(0, end - text.data())) + " is out of range");
    text.remove_prefix(end - text.data());
    return value;
}

std::vector<double> svg_numbers(std::string_view text) {
    std::vector<double> numbers;
    while (skip_separators(text)) numbers.push_back(take_svg_number(text));
    return numbers;
}

double svg_length(std::string_view text, double whole) {
    const double length = take_with_unit(text, whole);
    if (skip_separators(text)) throw Error("expected the end of a length at " + in_quotes(text));
    return length;
}

Affine Affine::operator*(const Affine& inner) const {
    const Point origin = (*this)({inner.e, inner.f});
    return {a * inner.a + c * inner.b,
            b * inner.a + d * inner.b,
            a * inner.c + c * inner.d,
            b * inner.c + d * inner.d,
            origin.x,
            origin.y};
}

Affine svg_transform(std::string_view text) {
    Affine whole;
    while (skip_separators(text) && !same_word(trimmed(text), "none")) {
        const std::size_t open = text.find('('), close = text.find(')');
        if (close == std::string_view::npos || open > close) throw Error(in_quotes(text) + " is no transform");
        std::vector<double> numbers;
        for (std::string_view inside = text.substr(open + 1, close - open - 1); skip_separators(inside);)
            numbers.push_back(take_with_unit(inside, std::nan("")));
        whole = whole * one_transform(trimmed(text.substr(0, open)), numbers);
        text.remove_prefix(close + 1);
    }
    return whole;
}

Affine view_box_transform(const Box& view_box, Point size, std::string_view aspect_rule) {
    const Point span{view_box.max.x - view_box.min.x, view_box.max.y - view_box.min.y};
    Point scale{size.x / span.x, size.y / span.y};
    if (!contains(aspect_rule, "none"))
        scale.x = scale.y = contains(aspect_rule, "slice") ? std::max(scale.x, scale.y) : std::min(scale.x, scale.y);
    const auto share = [&](std::string_view least, std::string_view most) {
        return contains(aspect_rule, least) ? 0 : contains(aspect_rule, most) ? 1 : 0.5;
    };
    return {.a = scale.x,
            .d = scale.y,
            .e = (size.x - span.x * scale.x) * share("xMin", "xMax") - view_box.min.x * scale.x,
            .f = (size.y - span.y * scale.y) * share("YMin", "YMax") - view_box.min.y * scale.y};
}

}  // namespace segstep

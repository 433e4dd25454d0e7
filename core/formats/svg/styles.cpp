#include "core/formats/svg/styles.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/text/ascii.hpp"

namespace segstep {
namespace {

// Removes the text up to one of `ends`, and that end, and returns the text.
std::string_view take_until(std::string_view& text, std::string_view ends) {
    const std::string_view taken = text.substr(0, text.find_first_of(ends));
    text.remove_prefix(std::min(taken.size() + 1, text.size()));
    return trimmed(taken);
}

// The last one wins.
std::optional<std::string> declared(std::string_view declarations, std::string_view property, bool must_be_important) {
    std::optional<std::string> found;
    while (!declarations.empty()) {
        std::string_view declaration = take_until(declarations, ";{}");
        if (must_be_important && !contains(declaration, '!')) continue;
        if (same_word(take_until(declaration, ":"), property)) found = take_until(declaration, "!");
    }
    return found;
}

bool moves_or_hides(std::string_view declarations) {
    while (!declarations.empty()) {
        std::string_view declaration = take_until(declarations, ";{}");
        if (is_one_of(take_until(declaration, ":"),
                      {"transform", "transform-origin", "transform-box", "translate", "rotate", "scale", "display",
                       "visibility", "d", "x", "y", "width", "height", "rx", "ry"}))
            return true;
    }
    return false;
}

std::string without_comments(std::string_view css) {
    std::string text;
    for (std::size_t open = 0; (open = css.find("/*")) != std::string_view::npos;) {
        text += css.substr(0, open);
        css.remove_prefix(std::min(css.find("*/", open + 2), css.size() - 2) + 2);
    }
    return text += css;
}

// Removes a block that has been opened, with those inside it.
std::string_view take_block(std::string_view& css) {
    std::size_t end = 0;
    for (int depth = 1; end < css.size() && depth > 0; ++end) depth += css[end] == '{' ? 1 : css[end] == '}' ? -1 : 0;
    const std::string_view block = css.substr(0, end);
    css.remove_prefix(end);
    return block;
}

bool has_class(pugi::xml_node element, std::string_view name) {
    for (std::string_view classes = element.attribute("class").value(); !classes.empty();) {
        if (take_until(classes, " ") == name) return true;
    }
    return false;
}

bool selects(std::string_view selector, pugi::xml_node element) {
    while (!selector.empty()) {
        const std::string_view part = selector.substr(0, selector.find_first_of(".#", 1));
        const bool fits = part[0] == '.'   ? has_class(element, part.substr(1))
                          : part[0] == '#' ? part.substr(1) == element.attribute("id").value()
                                           : part == "*" || is_called(element, part);
        if (!fits) return false;
        selector.remove_prefix(part.size());
    }
    return true;
}

std::array<std::ptrdiff_t, 3> specificity(std::string_view selector) {
    return {std::ranges::count(selector, '#'), std::ranges::count(selector, '.'), is_letter(selector[0]) ? 1 : 0};
}

}  // namespace

void SvgStyles::add_sheet(std::string_view css) {
    const std::string text = without_comments(css);
    for (std::string_view rest = text; !rest.empty();) {
        std::string_view selectors = take_until(rest, "{");
        selectors.remove_prefix(selectors.rfind(';') + 1);  // after an @import
        const std::string_view declarations = take_block(rest);
        if (!moves_or_hides(declarations)) continue;
        while (!selectors.empty()) {
            const std::string_view selector = take_until(selectors, ",");
            if (selector.empty() || selector.find_first_of(" \t\r\n>+~[:@\\") != std::string_view::npos)
                throw Error(fmt::format(
                    "the rule for {} may move or hide shapes, and cannot be followed; put it in their attributes",
                    in_quotes(selector)));
            const auto place = std::ranges::find_if(
                rules_, [&](const Rule& rule) { return specificity(rule.selector) <= specificity(selector); });
            rules_.insert(place, {std::string(selector), std::string(declarations)});
        }
    }
}

std::optional<std::string> SvgStyles::value(pugi::xml_node element, const char* property) const {
    for (const bool important : {true, false}) {
        if (auto own = declared(element.attribute("style").value(), property, important)) return own;
        for (const Rule& rule : rules_) {
            if (auto found =
                    selects(rule.selector, element) ? declared(rule.declarations, property, important) : std::nullopt)
                return found;
        }
    }
    const std::string_view attribute = trimmed(element.attribute(property).value());
    return attribute.empty() ? std::nullopt : std::optional(std::string(attribute));
}

}  // namespace segstep

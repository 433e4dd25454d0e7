#include "ui/state/without_flags.hpp"

#include <algorithm>

namespace segstep::ui {

std::string without_flags(std::string_view message) {
    constexpr auto none = std::string::npos;
    std::string text(message);
    for (std::size_t flag = text.find(" --"); flag != none; flag = text.find(" --", flag + 1)) {
        const std::string_view word = std::string_view(text).substr(flag + 3);
        if (!word.starts_with('x') && !word.starts_with('y') && !word.starts_with('t') && !word.starts_with("as "))
            continue;
        const std::size_t bracket = text.rfind(" (", flag), clause = text.rfind("; ", flag);
        const bool in_brackets = bracket != none && text.find(')', bracket) > flag && text.find(')', flag) != none;
        const std::size_t from = in_brackets ? bracket : clause;
        if (from == none) continue;
        if (word.starts_with("as ") && in_brackets) {
            text.replace(text.rfind("use", flag), text.find(')', flag) - text.rfind("use", flag),
                         "see File > Read again as");
            flag = from;
            continue;
        }
        text.erase(from,
                   (in_brackets ? text.find(')', flag) + 1 : std::min(text.find("; ", flag), text.size())) - from);
        flag = from - 1;
    }
    return text;
}

}  // namespace segstep::ui

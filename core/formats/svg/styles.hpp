// As much of CSS as decides where an SVG shape is, and whether it is drawn.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/formats/input/xml_file.hpp"

namespace segstep {

class SvgStyles {
public:
    // Throws Error for a rule that moves or hides shapes, and that chooses them by more than a tag, classes and an id.
    void add_sheet(std::string_view css);

    // From the element's `style`, or else a sheet, or else its attribute of that name.
    [[nodiscard]] std::optional<std::string> value(pugi::xml_node element, const char* property) const;

private:
    struct Rule {
        std::string selector, declarations;
    };
    std::vector<Rule> rules_;  // only those that move or hide shapes, the strongest first
};

}  // namespace segstep

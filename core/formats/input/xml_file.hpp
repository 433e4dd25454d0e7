// The whole of an input as XML, with the line of each element for messages.
#pragma once

#include <pugixml.hpp>
#include <vector>

#include "core/formats/input/input.hpp"

namespace segstep {

class XmlFile {
public:
    explicit XmlFile(Input& input);  // reads it all, and throws Error if it is not XML

    [[nodiscard]] pugi::xml_node top() const { return xml_; }  // the parent of the root
    [[nodiscard]] LineNumber line_of(pugi::xml_node node) const { return line_at(node.offset_debug()); }
    [[noreturn]] void fail(pugi::xml_node node, std::string_view cause) const { input_.fail(line_of(node), cause); }

private:
    [[nodiscard]] LineNumber line_at(std::ptrdiff_t offset) const;

    Input& input_;
    pugi::xml_document xml_;
    mutable std::vector<std::ptrdiff_t> line_starts_;  // found when first needed
};

// Under any namespace prefix, and in any letter case.
bool is_called(pugi::xml_node node, std::string_view name);

// The name of the first element, less its prefix, if nothing but declarations and comments stands before it.
std::string_view first_element_name(std::string_view start);

}  // namespace segstep

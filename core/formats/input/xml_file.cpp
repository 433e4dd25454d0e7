#include "core/formats/input/xml_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text/ascii.hpp"

namespace segstep {
namespace {

// pugixml has no limit of its own, and would fill memory with a deep file before we could look at it.
void refuse_deep_nesting(const Input& input) {
    const std::string_view text = input.rest();
    int depth = 0;
    for (std::size_t at = text.find('<'); at != std::string_view::npos; at = text.find('<', at)) {
        const std::string_view tag = text.substr(at);
        at = text.find(tag.starts_with("<!--") ? "-->" : tag.starts_with("<![CDATA[") ? "]]>" : ">", at);
        if (at == std::string_view::npos) return;
        if (tag[1] == '!' || tag[1] == '?' || text[at - 1] == '/') continue;
        depth += tag[1] == '/' ? -1 : 1;
        if (depth > max_nesting) input.fail_at(tag, too_deep);
    }
}

}  // namespace

XmlFile::XmlFile(Input& input) : input_(input) {
    refuse_deep_nesting(input);
    input.read_all();
    refuse_deep_nesting(input);
    const pugi::xml_parse_result result = xml_.load_buffer(input.rest().data(), input.rest().size());
    if (result.status == pugi::status_out_of_memory) throw std::bad_alloc();
    if (!result) input.fail(line_at(result.offset), fmt::format("not valid XML: {}", result.description()));
}

LineNumber XmlFile::line_at(std::ptrdiff_t offset) const {
    if (line_starts_.empty()) {
        const std::string_view text = input_.rest();
        for (std::string_view rest = text; !rest.empty(); take_line(rest))
            line_starts_.push_back(rest.data() - text.data());
    }
    const auto lines =
        std::ranges::upper_bound(line_starts_, std::max<std::ptrdiff_t>(offset, 0)) - line_starts_.begin();
    return input_.line() + static_cast<LineNumber>(lines) - 1;
}

bool is_called(pugi::xml_node node, std::string_view name) {
    const std::string_view full = node.name();
    return same_word(full.substr(full.find(':') + 1), name);
}

std::string_view first_element_name(std::string_view start) {
    if (!trimmed_front(start).starts_with('<')) return {};
    for (std::size_t at = start.find('<'); at != std::string_view::npos; at = start.find('<', at)) {
        const std::string_view tag = start.substr(at + 1);
        if (!tag.starts_with('?') && !tag.starts_with('!')) {
            const std::string_view name = tag.substr(0, tag.find_first_of(" \t\r\n/>"));
            return name.substr(name.find(':') + 1);
        }
        at = tag.starts_with("!--") ? start.find("-->", at) : at + 1;
    }
    return {};
}

}  // namespace segstep

#include "core/formats/geo/attributes.hpp"

#include "core/formats/geo/source_lines.hpp"
#include "core/formats/geo/wkt_rows.hpp"

namespace segstep {
namespace {

Attribute attribute_from(Json member) {
    if (member.type() == JsonType::null) return {member.key_text(), ""};
    const bool is_nested = member.is_container() || member.type() == JsonType::position;
    return {member.key_text(), is_nested ? member.compact() : member.text()};
}

std::vector<Attribute> geojson_attributes(Reading& reading, const Place& place) {
    std::vector<Attribute> found;
    std::uint32_t number = 0;
    visit_geojson_features(reading, [&](Json feature) {
        if (++number < place.feature) return true;
        for (const Json member : feature) {
            if (same_word(member.key(), "id")) found.push_back(attribute_from(member));
            if (!same_word(member.key(), "properties") || !member.is_object()) continue;
            for (const Json property : member) found.push_back(attribute_from(property));
        }
        return false;
    });
    return found;
}

// The row is found by the line on which the geometry starts, so no coordinate has to be read.
std::vector<Attribute> wkt_attributes(Reading& reading, const Place& place) {
    // A geometry has no line unless text was found before it. The first may still have cells after it.
    if (place.line == 0 && place.feature > 1) return {};
    const std::string_view text = reading.input.rest();
    const std::size_t first_geometry = find_wkt(text, WktSearch::any).value_or(0);
    std::string_view rest = text;
    for (LineNumber line = reading.input.line(); line < place.line; ++line) take_line(rest);
    WktRows rows(reading, first_geometry, true);
    rows.advance_to(std::max(first_geometry, text.size() - rest.size()));
    return rows.attributes();
}

std::vector<Attribute> cell_attributes(const Document& document, const PathOrigin& origin) {
    std::vector<Attribute> found;
    for (std::size_t column = 0; column < std::min(document.cell_names.size(), origin.cells.size()); ++column) {
        if (!document.cell_names[column].empty()) found.push_back({document.cell_names[column], origin.cells[column]});
    }
    return found;
}

}  // namespace

std::vector<Attribute> attributes_of(const Document& document, PathIndex path) {
    const PathOrigin& origin = document.scene->paths()[path].origin;
    if (!document.source || origin.place.feature == 0) return cell_attributes(document, origin);
    Reading reading{Input(*document.source, document.name, nullptr)};
    return (document.kind == FileKind::wkt ? wkt_attributes : geojson_attributes)(reading, origin.place);
}

}  // namespace segstep

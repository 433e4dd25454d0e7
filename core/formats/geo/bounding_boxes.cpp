#include "core/formats/geo/bounding_boxes.hpp"

#include <map>

#include "core/formats/geo/source_lines.hpp"
#include "core/formats/json/json_values.hpp"

namespace segstep {
namespace {

class BoxFinder {
public:
    BoxFinder(const Input& input, std::span<const std::size_t> edits) : input_(input), edits_(edits) {}

    Box visit(Json value, bool in_coordinates) {
        Box box;
        if (const auto xy = in_coordinates ? x_and_y(value) : std::nullopt) {
            const auto x = parse_number((*xy)[0]), y = parse_number((*xy)[1]);
            if (x && y) box.add(Point{*x, *y});
            return box;
        }
        for (const Json inner : value) {
            if (inner.key() != "properties")
                box.add(visit(inner, in_coordinates || same_word(inner.key(), "coordinates")));
        }
        const auto stated = value.find("bbox");
        if (stated && stated->is_array() && !box.empty() && is_edited(value)) correct(*stated, box);
        return box;
    }

    std::map<std::size_t, std::pair<std::size_t, double>, std::greater<>> changes;  // a number's start, size and value

private:
    [[nodiscard]] bool is_edited(Json object) const {
        const std::size_t start = input_.offset() + object.start();
        const auto edit = std::ranges::lower_bound(edits_, start);
        return edit != edits_.end() && *edit < start + object.raw().size();
    }

    // With heights it has six numbers, and those stay.
    void correct(Json stated, const Box& box) {
        std::vector<Json> numbers;
        for (const Json number : stated) numbers.push_back(number);
        if (numbers.size() != 4 && numbers.size() != 6) return;
        const std::size_t half = numbers.size() / 2;
        const bool spans_antimeridian = parse_number(numbers[0].raw()) > parse_number(numbers[half].raw());
        const auto set = [&](Json number, double value) {
            if (parse_number(number.raw()) != value)
                changes[input_.offset() + number.start()] = {number.raw().size(), value};
        };
        set(numbers[1], box.min.y);
        set(numbers[half + 1], box.max.y);
        if (spans_antimeridian) return;
        set(numbers[0], box.min.x);
        set(numbers[half], box.max.x);
    }

    const Input& input_;
    std::span<const std::size_t> edits_;
};

}  // namespace

std::string with_fresh_boxes(std::string geojson, std::span<const std::size_t> edits) {
    if (edits.empty() || !contains(geojson, "\"bbox\"")) return geojson;
    Input input(std::move(geojson), "", nullptr);
    BoxFinder finder(input, edits);
    JsonValues values(input, JsonValues::Kind::maps);
    while (const auto value = values.next()) finder.visit(*value, false);
    std::string text = input.take_text();
    for (const auto& [start, number] : finder.changes) text.replace(start, number.first, exact_text(number.second));
    return text;
}

}  // namespace segstep

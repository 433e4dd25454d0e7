#include "core/formats/geo/edited_source.hpp"

#include <fmt/format.h>

#include <map>
#include <utility>

#include "core/formats/geo/source_lines.hpp"
#include "core/formats/json/json_values.hpp"
#include "core/system/utf16.hpp"

namespace segstep {
namespace {

// Writes one line or ring again, from the text of its old vertices.
class LineWriter {
public:
    LineWriter(std::string_view source, const SourceLine& line, const Scene& scene, PathIndex path)
        : source_(source),
          line_(line),
          old_(line.vertices),
          points_(scene.points_of(path)),
          polygon_(scene.paths()[path].origin.polygon) {
        for (PointIndex i = 0; i < points_.size(); ++i)
            positions_.push_back(scene.position_of(scene.first_point(path) + i));
    }

    [[nodiscard]] bool is_edited() const {
        std::size_t next = 0;
        for (std::size_t i = 0; i < points_.size(); ++i) {
            const bool closes = next == old_.size() && line_.is_unclosed_ring() && i + 1 == points_.size();
            if (closes) return points_[i] != old_.front().point || (polygon_ && !polygon_->unclosed);
            if (next == old_.size() || positions_[i] != next + 1 || points_[i] != old_[next].point) return true;
            next = after_repeats(next);
        }
        return next != old_.size();
    }

    std::string write() {
        // The vertex whose layout and Z a new one takes: the one before it, or for the very first the one after.
        const auto first_old = std::ranges::find_if(positions_, [&](auto position) { return is_old(position); });
        const std::size_t first = first_old == positions_.end() ? 0 : *first_old - 1;
        std::size_t model = first;
        for (std::size_t i = 0; i < points_.size(); ++i) {
            const bool closes = i + 1 == points_.size() && points_.front() == points_.back();
            if (closes && (positions_.front() != 1 || !is_old(positions_[i]))) {
                add(first, points_[i], old_.size() - 1);  // a ring closes on its new first vertex, Z and all
            } else if (!is_old(positions_[i])) {
                add(model, points_[i], model + 1);
            } else {
                model = positions_[i] - 1;
                for (std::size_t k = model, end = after_repeats(model); k < end; ++k) add(k, points_[i], k);
            }
        }
        return std::move(text_);
    }

private:
    [[nodiscard]] bool is_old(std::uint32_t position) const { return position >= 1 && position <= old_.size(); }

    [[nodiscard]] std::size_t after_repeats(std::size_t vertex) const {
        std::size_t next = vertex + 1;
        while (next < old_.size() && old_[next].point == old_[vertex].point) ++next;
        return next;
    }

    [[nodiscard]] std::string_view between(std::uint32_t start, std::uint32_t end) const {
        return source_.substr(start, end - start);
    }

    void add_number(Span span, double old_value, double value) {
        text_ += value == old_value ? std::string(between(span.start, span.end)) : exact_text(value);
    }

    // Writes `point` in the manner of the old vertex `model`, after the separator that came before `gap`.
    void add(std::size_t model, Point point, std::size_t gap) {
        if (!text_.empty()) {
            gap = std::clamp<std::size_t>(gap, 1, std::max<std::size_t>(old_.size() - 1, 1));
            text_ += old_.size() > 1 ? between(old_[gap - 1].whole.end, old_[gap].whole.start) : ", ";
        }
        const SourceVertex& vertex = old_[model];
        text_ += between(vertex.whole.start, vertex.x.start);
        add_number(vertex.x, vertex.point.x, point.x);
        text_ += between(vertex.x.end, vertex.y.start);
        add_number(vertex.y, vertex.point.y, point.y);
        text_ += between(vertex.y.end, vertex.whole.end);
    }

    std::string_view source_;
    const SourceLine& line_;
    const std::vector<SourceVertex>& old_;
    std::span<const Point> points_;
    std::optional<PolygonRing> polygon_;
    std::vector<std::uint32_t> positions_;
    std::string text_;
};

// A text and the places at which it was changed. Changes come last first, so that their offsets hold.
class PatchedText {
public:
    PatchedText(std::string text, std::string_view empty_list, std::string gaps)
        : text_(std::move(text)), empty_list_(empty_list), gaps_(std::move(gaps)) {}

    void replace(std::size_t start, std::size_t end, std::string_view with) {
        text_.replace(start, end - start, with);
        for (std::size_t& edit : edits_) edit = std::max(edit, end) - end + start + with.size();
        edits_.insert(edits_.begin(), start);
    }

    // Takes out the list of which this is all the content. If that was the only item of another, that goes too.
    void remove_list_around(std::size_t start, std::size_t end) {
        const std::size_t open = before(start), close = after(end) + 1;
        const std::size_t previous = before(open), next = after(close);
        if (!contains("[(,", text_[previous]))
            return replace(open, close, is_letter(text_[open - 1]) ? ' ' + empty_list_ : empty_list_);
        if (text_[next] == ',') return replace(open, after(next + 1), "");
        if (text_[previous] == ',') return replace(previous, close, "");
        remove_list_around(open, close);
    }

    [[nodiscard]] std::span<const std::size_t> edits() const { return edits_; }
    std::string take() { return std::move(text_); }

private:
    [[nodiscard]] std::size_t before(std::size_t offset) const { return text_.find_last_not_of(gaps_, offset - 1); }
    [[nodiscard]] std::size_t after(std::size_t offset) const { return text_.find_first_not_of(gaps_, offset); }

    std::string text_;
    std::string empty_list_;
    std::string gaps_;  // what may stand between the signs of a list
    std::vector<std::size_t> edits_;
};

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

// Keeps GeoJSON's `bbox` members true. It works out again the box of each object that holds one of the `edits`, which
// are offsets in ascending order.
std::string with_updated_boxes(std::string geojson, std::span<const std::size_t> edits) {
    if (edits.empty() || !contains(geojson, "\"bbox\"")) return geojson;
    Input input(std::move(geojson), "", nullptr);
    BoxFinder finder(input, edits);
    JsonValues values(input, JsonValues::Kind::maps);
    while (const auto value = values.next()) finder.visit(*value, false);
    std::string text = input.take_text();
    for (const auto& [start, number] : finder.changes) text.replace(start, number.first, exact_text(number.second));
    return text;
}

}  // namespace

std::string edited_source(const Document& document) {
    if (!document.source || !document.scene) {
        throw Error(
            fmt::format("{} was not read from GeoJSON or WKT, so edits cannot be written into it", document.name));
    }
    const Scene& scene = *document.scene;
    std::map<std::pair<std::uint32_t, std::uint32_t>, PathIndex> paths;
    for (PathIndex path = 0; path < scene.paths().size(); ++path) {
        const Place& place = scene.paths()[path].origin.place;
        paths[{place.feature, place.ring}] = path;
    }

    const std::string& source = *document.source;
    const bool is_wkt = document.kind == FileKind::wkt;
    std::vector<std::pair<Span, std::optional<std::string>>> changes;  // a line's vertices, and their new text if any
    bool shell_is_deleted = false;
    Reading reading{Input(source, document.name, nullptr)};
    (is_wkt ? visit_wkt : visit_geojson)(reading, [&](const SourceLine& line) {
        const Place& place = line.origin.place;
        const bool is_hole = line.origin.polygon && line.origin.polygon->ring > 1;
        const bool is_deleted = std::ranges::count(scene.deleted_paths(), place) > 0 || (is_hole && shell_is_deleted);
        if (!is_hole) shell_is_deleted = is_deleted;
        if (line.vertices.empty()) return;
        const Span vertices{line.vertices.front().whole.start, line.vertices.back().whole.end};
        if (is_deleted) changes.emplace_back(vertices, std::nullopt);
        const auto path = paths.find({place.feature, place.ring});
        if (is_deleted || path == paths.end()) return;
        if (LineWriter writer(source, line, scene, path->second); writer.is_edited())
            changes.emplace_back(vertices, writer.write());
    });

    PatchedText text(reading.input.take_text(), is_wkt ? "EMPTY" : "[]",
                     is_wkt ? std::string(between_joined_strings) + "'\"" : " \t\r\n");
    for (; !changes.empty(); changes.pop_back()) {
        const auto& [old, written] = changes.back();
        written ? text.replace(old.start, old.end, *written) : text.remove_list_around(old.start, old.end);
    }
    return is_wkt ? text.take() : with_updated_boxes(text.take(), text.edits());
}

std::string edited_file(const Document& document) {
    std::string text = edited_source(document);
    return document.utf16_mark.empty() ? text : utf16_from_utf8(text, document.utf16_mark).value_or(text);
}

}  // namespace segstep

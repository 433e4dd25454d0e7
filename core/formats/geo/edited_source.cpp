#include "core/formats/geo/edited_source.hpp"

#include <fmt/core.h>

#include <map>
#include <utility>

#include "core/formats/geo/source_lines.hpp"

namespace segstep {
namespace {

// Writes one line or ring again, from the text of its old vertices.
class LineWriter {
public:
    LineWriter(std::string_view source, const SourceLine& line, const Scene& scene, PathIndex path)
        : source_(source), line_(line), old_(line.vertices), points_(scene.points_of(path)) {
        for (PointIndex i = 0; i < points_.size(); ++i)
            positions_.push_back(scene.position_of(scene.first_point(path) + i));
    }

    [[nodiscard]] bool is_edited() const {
        std::size_t next = 0;
        for (std::size_t i = 0; i < points_.size(); ++i) {
            const bool closes = next == old_.size() && line_.is_unclosed_ring() && i + 1 == points_.size();
            if (closes) return points_[i] != old_.front().point;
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
    std::vector<std::uint32_t> positions_;
    std::string text_;
};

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
    std::string text;
    std::size_t copied = 0;
    Reading reading{Input(source, document.name, nullptr)};
    (document.kind == FileKind::wkt ? visit_wkt : visit_geojson)(reading, [&](const SourceLine& line) {
        const auto path = paths.find({line.origin.place.feature, line.origin.place.ring});
        if (path == paths.end() || line.vertices.empty()) return;
        LineWriter writer(source, line, scene, path->second);
        if (!writer.is_edited()) return;
        text.append(source, copied, line.vertices.front().whole.start - copied);
        text += writer.write();
        copied = line.vertices.back().whole.end;
    });
    return text.append(source, copied);
}

}  // namespace segstep

// The segments and shapes of a log's current frame, and the pairs among them that meet but were never compared.
#include <algorithm>
#include <map>
#include <numeric>

#include "core/exact/shape_core.hpp"
#include "core/exact/shape_distance.hpp"
#include "core/model/shape_geometry.hpp"
#include "core/text/escapes.hpp"
#include "ui/canvas/shape_drawing.hpp"
#include "ui/features/still_layers.hpp"

namespace segstep::ui {
namespace {

constexpr std::size_t largest_frame_drawn = 20'000;  // of a frame with more segments, only the latest rows' are drawn
constexpr SegmentIndex latest_rows = 1000;
constexpr std::size_t untested_budget = 500;
constexpr std::size_t most_names = 30;  // more would bury the scene

// Draws the visible shapes, and gathers the visible segments by layer to go above them.
class LayerLines {
public:
    LayerLines(Sheet& sheet, const Log& log, const std::set<std::string>& hidden)
        : sheet_(sheet), log_(log), hidden_(hidden) {}

    void add(const LogFrame& frame, SegmentIndex index, const PathPart& part) {
        const TextIndex layer = part.path != nullptr ? part.path->layer : 0;
        if (hidden_.contains(log_.texts[layer])) return;
        const auto place =
            frame.is_segment(index) ? add(frame.segments[index], layer) : add(frame.shapes[index], layer);
        if (place && part.path != nullptr && part.path->name != 0 && names_.size() <= most_names)
            names_.try_emplace(part.path->name, *place, layer);
    }

    void draw() && {
        for (auto& [layer, strokes] : strokes_) {
            if (!strokes.empty())
                sheet_.add(Lines{std::move(strokes), colour_of(layer), width_of(layer) * sheet_.unit});
            if (strokes_.size() <= sheet_.palette.layers.size())
                sheet_.explain(Mark::line, colour_of(layer), printable(log_.texts[layer].substr(0, 30)));
        }
        if (names_.size() > most_names) return;
        for (const auto& [name, place] : names_)
            sheet_.label(place.first, {1, 1}, log_.texts[name], colour_of(place.second));
    }

private:
    // Both give the place for its name, if it is in view.
    std::optional<Px> add(const Segment& segment, TextIndex layer) {
        if (!is_finite_pair({segment, segment}) || !box_of(segment).meets(visible_)) return std::nullopt;
        const auto stroke = sheet_.view.clip(segment);
        if (!stroke) return std::nullopt;
        strokes_[layer].push_back(*stroke);
        return (stroke->from + stroke->to) * 0.5F;
    }

    std::optional<Px> add(const Shape& shape, TextIndex layer) {
        const Box bounds = bounds_of(shape);
        if (!is_endless(shape.kind()) && !bounds.meets(visible_)) return std::nullopt;
        if (!draw_shape(sheet_, shape, {colour_of(layer), width_of(layer), 0.1F})) return std::nullopt;
        strokes_.try_emplace(layer);  // so that it is in the key
        return sheet_.view.place(
            {std::midpoint(bounds.min.x, bounds.max.x), std::midpoint(bounds.min.y, bounds.max.y)});
    }

    static float width_of(TextIndex layer) { return layer != 0 ? 1.75F : 1.25F; }

    [[nodiscard]] Colour colour_of(TextIndex layer) const {
        return layer != 0 ? layer_colour(log_, layer, sheet_.palette) : sheet_.dim(sheet_.palette.trail, 0.55F);
    }

    Sheet& sheet_;
    const Log& log_;
    const std::set<std::string>& hidden_;
    Box visible_ = sheet_.view.visible();
    std::map<TextIndex, std::vector<Stroke>> strokes_;
    std::map<TextIndex, std::pair<Px, TextIndex>> names_;
};

void draw_untested(Sheet& sheet, const CanvasContent& content, const Log& log) {
    const auto all = std::ranges::equal_range(content.untested, content.frame, {}, &Untested::frame);
    for (const auto& [frame, crossing] : std::span(all.begin(), std::min(all.size(), untested_budget))) {
        const auto at =
            sheet.view.place(*shared_point_of({log.shape(frame, crossing.seg1), log.shape(frame, crossing.seg2)}));
        if (!at) continue;
        sheet.mark(Mark::ring, *at, 11, sheet.palette.wrong, "met, and never compared");
        if (all.size() <= 20) sheet.label(*at, {1, -1}, "never compared", sheet.palette.wrong);
    }
}

}  // namespace

Colour layer_colour(const Log& log, TextIndex layer, const Palette& palette) {
    const auto place = static_cast<std::size_t>(std::ranges::find(log.layers, layer) - log.layers.begin());
    return palette.layers[place % palette.layers.size()];
}

void draw_log_frame(Sheet& sheet, const CanvasContent& content, const std::set<std::string>& hidden_layers) {
    if (content.trace->log() == nullptr || content.trace->subject().has_unrelated_pairs()) return;
    const Log& log = *content.trace->log();
    if (content.frame >= log.frames.size()) return;
    const LogFrame& frame = log.frames[content.frame];
    const LogObjects& objects = *content.trace->subject().objects();

    LayerLines lines(sheet, log, hidden_layers);
    for (const SegmentIndex standing : objects.near(sheet.view.visible())) {
        for (const PathPart& part : objects.standing_owners().of(standing))
            lines.add(log.frames[*log.standing], standing, part);
    }
    const auto add_own = [&](SegmentIndex index, const PathPart& part) {
        if (!objects.find(content.frame, index)) lines.add(frame, index, part);
    };
    if (frame.segments.size() <= largest_frame_drawn) {
        const Owners owners(frame);
        for (SegmentIndex index = 0; index < frame.segments.size(); ++index) {
            if (owners.of(index).empty()) add_own(index, {});
            for (const PathPart& part : owners.of(index)) add_own(index, part);
        }
    } else if (!log.rows.empty()) {
        const SegmentIndex head = content.cursor.head;
        for (SegmentIndex row = head - std::min(head, latest_rows); row <= head; ++row) {
            if (log.rows[row].frame != content.frame) continue;
            add_own(log.rows[row].seg1, {});
            add_own(log.rows[row].seg2, {});
        }
    }
    draw_untested(sheet, content, log);
    std::move(lines).draw();
}

}  // namespace segstep::ui

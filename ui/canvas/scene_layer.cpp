// The paths of a scene as they stand at the cursor: live, gone or still to come, with the loops closed so far.
#include <algorithm>
#include <numeric>
#include <ranges>

#include "core/methods/methods.hpp"
#include "core/text/escapes.hpp"
#include "ui/canvas/canvas.hpp"

namespace segstep::ui {
namespace {

constexpr std::size_t line_budget = 3000;    // more segments in view than this are left to the backdrop
constexpr SegmentIndex recent_count = 1000;  // those up to the head that are drawn over it all the same
constexpr std::size_t corner_budget = 20'000;
constexpr int shades = 8;  // of the live trail, from its tail to its head

// Collects segments of one colour. A run within a pixel becomes one stroke.
class Pen {
public:
    void draw(const Stroke& stroke) {
        if (!strokes_.empty() && strokes_.back().to == stroke.from &&
            length(stroke.to - stroke.from) + length(stroke.from - strokes_.back().from) < 1.5F) {
            strokes_.back().to = stroke.to;
        } else {
            strokes_.push_back(stroke);
        }
    }
    void lift(Sheet& sheet, Colour colour, float width, Mark mark = Mark::line, std::string meaning = {}) {
        if (strokes_.empty()) return;
        sheet.add(Lines{std::move(strokes_), colour, width * sheet.unit});
        sheet.explain(mark, colour, std::move(meaning));
    }

    // Dashes run on from one stroke to the next. Too many would cost more than they tell.
    void break_into_dashes(float dash) {
        float total = 0;
        for (const Stroke& stroke : strokes_) total += length(stroke.to - stroke.from);
        if (total > 2000 * dash) return;
        std::vector<Stroke> dashes;
        float phase = 0;
        for (const auto& [from, to] : strokes_) {
            const float span = length(to - from);
            for (int i = 0; static_cast<float>(i) * 2 * dash - phase < span; ++i) {
                const float start = static_cast<float>(i) * 2 * dash - phase;
                if (start + dash <= 0) continue;
                dashes.push_back({from + direction(to - from) * std::max(start, 0.0F),
                                  from + direction(to - from) * std::min(start + dash, span)});
            }
            phase = std::fmod(phase + span, 2 * dash);
        }
        strokes_ = std::move(dashes);
    }

private:
    std::vector<Stroke> strokes_;
};

class SceneLayer {
public:
    SceneLayer(Sheet& sheet, const CanvasContent& content)
        : sheet_(sheet),
          content_(content),
          trace_(*content.trace),
          scene_(*trace_.scene()),
          head_(goes_by_x() || content.shows_every_segment ? trace_.head_count() - 1 : content.cursor.head) {}

    bool draw() {
        const auto visible = segments_in(sheet_.view.visible(), scene_, content_.index);
        std::vector<SegmentIndex> recent(visible ? 0 : std::min(head_ + 1, recent_count));
        std::iota(recent.begin(), recent.end(), head_ + 1 - static_cast<SegmentIndex>(recent.size()));
        const bool dense = !visible && !(content_.drawing && is_trail());
        if (dense) draw_backdrop();
        draw_loops(visible ? *visible : recent);
        draw_segments(visible ? *visible : recent);
        if (visible && content_.layers.vertices) draw_vertices(*visible);
        draw_presses();
        if (content_.colours != nullptr) draw_legend(*content_.colours);
        draw_head();
        return dense;
    }

private:
    // Then no segment is still to come for being later in the file.
    [[nodiscard]] bool goes_by_x() const {
        return trace_.schedule().search() != nullptr &&
               (trace_.settings().search == Search::boxes || trace_.settings().search == Search::sweep);
    }
    [[nodiscard]] bool is_trail() const { return trace_.settings().mode == Mode::trail; }
    [[nodiscard]] Colour past() const {
        return sheet_.dim(sheet_.palette.trail, is_trail() ? 0.24F : goes_by_x() ? 0.4F : 0.85F);
    }
    [[nodiscard]] Colour future() const {
        return sheet_.dim(mix(sheet_.palette.trail, sheet_.palette.accent, 0.6F), is_trail() ? 0.5F : 0.6F);
    }
    // The loop that this step closes, once its run has got as far as this move.
    [[nodiscard]] const Loop* loop_after(Figure::Kind move) const {
        return content_.is_ahead({move}) ? nullptr : loop_closed_at(trace_, content_.cursor);
    }
    [[nodiscard]] Segment segment(SegmentIndex index) const {
        return rounded(scene_.segment(index), trace_.settings().precision);
    }

    void draw_backdrop() {
        if (content_.backdrop == nullptr) return;
        const Colour behind = is_trail() ? sheet_.dim(sheet_.palette.trail, 0.5F) : past();
        std::vector<Colour> own;
        for (const Path& path : content_.colours != nullptr ? scene_.paths() : std::span<const Path>())
            own.insert(own.end(), path.segment_count, content_.colours->of(path.origin, sheet_.palette));
        if (auto image = content_.backdrop->image(sheet_.view, head_, behind,
                                                  content_.layers.future ? future() : sheet_.palette.canvas, own))
            sheet_.add(std::move(*image));
    }

    // Loops never share a segment, so those in view follow from the segments in view.
    void draw_loops(const std::vector<SegmentIndex>& segments) {
        const auto loops = trace_.loops();
        const Loop* const current = loop_closed_at(trace_, content_.cursor);
        const StepIndex steps = content_.cursor.steps_so_far() - (current != loop_after(Figure::Kind::polygon) ? 1 : 0);
        std::size_t corners = 0;
        SegmentIndex done_from = scene_.segment_count();
        for (const SegmentIndex index : std::views::reverse(segments)) {
            if (index >= done_from || (content_.index != nullptr && corners > corner_budget)) continue;
            const auto loop = std::ranges::lower_bound(loops, index, {}, &Loop::seg2);
            if (loop == loops.end() || loop->seg1 > index || loop->step >= steps) continue;
            done_from = loop->seg1;
            corners += loop->seg2 - loop->seg1;
            const std::vector<Px> outline = sheet_.view.clip(trace_.polygon(*loop));
            if (outline.empty()) continue;
            sheet_.explain(Mark::area, faded(sheet_.palette.loop, 0.5F), "loop");
            sheet_.add(Polygon{outline, faded(sheet_.palette.loop, &*loop == current ? 0.3F : 0.1F)});
            sheet_.outline(outline, sheet_.dim(sheet_.palette.loop, &*loop == current ? 1 : 0.45F),
                           &*loop == current ? 2 : 1.25F);
        }
    }

    // From 0 at the tail to 1 at the head, and negative once the segment has expired.
    [[nodiscard]] double life_left(SegmentIndex index, SegmentIndex oldest) const {
        const double age =
            trace_.subject().time_of_end(head_) + content_.cursor.waited_ms - scene_.time_of(scene_.start_of(index));
        const double lifetime = trace_.settings().lifetime_ms;
        if (std::isfinite(age) && std::isfinite(lifetime))
            return age > lifetime ? -1 : 1 - age / std::max(lifetime, 1.0);
        return (index - oldest + 1.0) / (head_ - oldest + 1.0);
    }

    void draw_segments(const std::vector<SegmentIndex>& segments) {
        const SegmentIndex oldest = trace_.oldest_live(head_);
        const Loop* const loop = loop_after(Figure::Kind::cut);
        const bool closed = loop_after(Figure::Kind::polygon) != nullptr;
        Pen gone, to_come, cut;
        std::array<Pen, shades> live;
        std::array<Pen, Palette{}.layers.size() + 1> coloured;
        for (const SegmentIndex index : segments) {
            const auto stroke = sheet_.view.clip(segment(index));
            if (!stroke) continue;
            const double life = is_trail() && index >= oldest && index <= head_ ? life_left(index, oldest) : -1;
            if (content_.colours != nullptr && life < 0) {
                const Colour own = content_.colours->of(scene_.paths()[scene_.path_of(index)].origin, sheet_.palette);
                coloured[static_cast<std::size_t>(std::ranges::find(sheet_.palette.layers, own) -
                                                  sheet_.palette.layers.begin())]
                    .draw(*stroke);
            } else if (index > head_) {
                if (content_.layers.future) to_come.draw(*stroke);
            } else if (life < 0) {
                const bool in_loop = loop != nullptr && index > loop->seg1;
                if (!in_loop && !(content_.drawing && is_trail())) gone.draw(*stroke);
            } else if (loop == nullptr || (!closed && index > loop->seg1)) {
                live[static_cast<std::size_t>(std::min(life * shades, shades - 1.0))].draw(*stroke);
            } else if (index <= loop->seg1) {
                cut.draw(*stroke);
            }
        }
        for (std::size_t i = 0; i < coloured.size(); ++i)
            coloured[i].lift(sheet_, i + 1 < coloured.size() ? sheet_.palette.layers[i] : sheet_.palette.muted, 1.25F);
        if (is_trail()) to_come.break_into_dashes(4 * sheet_.unit);
        to_come.lift(sheet_, future(), 1, is_trail() ? Mark::dashes : Mark::line, "still to come");
        gone.lift(sheet_, past(), is_trail() ? 1 : 1.25F, Mark::line, is_trail() ? "expired" : "");
        if (!closed) cut.break_into_dashes(5 * sheet_.unit);
        cut.lift(sheet_, closed ? sheet_.dim(sheet_.palette.trail, 0.35F) : sheet_.palette.wrong, 3, Mark::line,
                 "cut off");
        for (int shade = 0; shade < shades; ++shade) {
            const float strength = 0.45F + 0.55F * static_cast<float>(shade) / (shades - 1);
            live[shade].lift(sheet_, sheet_.dim(sheet_.palette.trail, strength), 2, Mark::line, "tail");
        }
    }

    void draw_vertices(const std::vector<SegmentIndex>& segments) {
        for (const SegmentIndex index : segments) {
            if (index > head_ && !content_.layers.future) continue;
            const bool starts_path = index == scene_.paths()[scene_.path_of(index)].first_segment;
            for (const Point vertex : {segment(index).start, segment(index).end}) {
                const auto at =
                    starts_path || vertex != segment(index).start ? sheet_.view.place(vertex) : std::nullopt;
                if (at) sheet_.add(Disc{*at, 2.25F * sheet_.unit, index > head_ ? future() : sheet_.palette.muted});
            }
        }
    }

    // Those that the live trail has seen.
    void draw_presses() {
        if (!is_trail()) return;
        const double now = trace_.subject().time_of_end(head_) + content_.cursor.waited_ms;
        const auto own = std::ranges::equal_range(scene_.presses(), scene_.path_of(head_), {}, &Press::path);
        auto press = std::ranges::upper_bound(own, now, {}, &Press::time_ms);
        for (int shown = 0; shown < 20 && press != own.begin(); ++shown) {
            --press;
            if (now - press->time_ms > trace_.settings().lifetime_ms) break;
            const auto at = sheet_.view.place(press->point);
            if (!at) continue;
            sheet_.mark(Mark::dot, *at, 9, faded(sheet_.palette.line1, 0.35F), "button pressed");
        }
    }

    void draw_legend(const PathColours& colours) {
        sheet_.explain(Mark::none, {}, printable(colours.title) + ':');
        for (std::size_t i = 0; i < colours.values.size(); ++i)
            sheet_.explain(Mark::line, sheet_.palette.layers[i], printable(colours.values[i]));
        if (colours.has_others) sheet_.explain(Mark::line, sheet_.palette.muted, "others");
    }

    // With no pair to show, the head is still marked.
    void draw_head() {
        if (content_.step && !content_.drawing) return;
        if (is_trail() && content_.drawing && life_left(head_, head_) < 0) return;
        if (!content_.shows_arithmetic || !sheet_.line(segment(content_.cursor.head), sheet_.palette.line2, 2.5F))
            return;
        if (const auto end = sheet_.view.place(segment(content_.cursor.head).end))
            sheet_.mark(Mark::dot, *end, 3.5F, sheet_.palette.line2, "newest point");
    }

    Sheet& sheet_;
    const CanvasContent& content_;
    const Trace& trace_;
    const Scene& scene_;
    const SegmentIndex head_;
};

}  // namespace

bool draw_scene(Sheet& sheet, const CanvasContent& content) {
    return content.trace->head_count() > 0 && SceneLayer(sheet, content).draw();
}

std::optional<std::vector<SegmentIndex>> segments_in(const Box& box, const Scene& scene, const SceneIndex* index) {
    // The box is widened by the rounding to f32, which can move a segment into view.
    const auto slack = [](double value) { return std::abs(value) * 0x1p-23; };
    const Box wide{{box.min.x - slack(box.min.x), box.min.y - slack(box.min.y)},
                   {box.max.x + slack(box.max.x), box.max.y + slack(box.max.y)}};
    std::vector<SegmentIndex> found;
    const SegmentIndex indexed = index != nullptr ? index->size() : 0;
    if (index != nullptr) {
        if (scene.segment_count() - indexed > line_budget || !index->collect(wide, line_budget, found))
            return std::nullopt;
        std::ranges::sort(found);
    }
    for (SegmentIndex added = indexed; added < scene.segment_count(); ++added) {
        if (box_of(scene.segment(added)).meets(wide)) found.push_back(added);
    }
    return found;
}

}  // namespace segstep::ui

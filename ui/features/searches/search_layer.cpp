// What a search has in mind at this step: boxes and the active list, cells, or the sweep line and its coming events.
#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include "core/methods/methods.hpp"
#include "ui/features/still_layers.hpp"

namespace segstep::ui {
namespace {

constexpr std::size_t most_numbered = 30;

void draw_box(Sheet& sheet, const Box& box, Colour colour, float fill, float width, std::string meaning) {
    const std::vector<Px> corners =
        sheet.view.clip(std::array{box.min, Point{box.max.x, box.min.y}, box.max, Point{box.min.x, box.max.y}});
    if (corners.empty()) return;
    if (fill > 0) sheet.add(Polygon{corners, faded(colour, fill)});
    sheet.outline(corners, colour, width);
    sheet.explain(Mark::square, colour, std::move(meaning));
}

void draw_cell_borders(Sheet& sheet, double size) {
    const Box visible = sheet.view.visible();
    if (size * sheet.view.scale() < 8 || !std::isfinite(visible.max.x - visible.min.x + visible.max.y - visible.min.y))
        return;
    std::vector<Stroke> borders;
    for (const auto axis : {&Point::x, &Point::y}) {
        const double first = std::ceil(visible.min.*axis / size);
        for (int i = 0; i < 1000 && (first + i) * size <= visible.max.*axis; ++i) {
            Segment border{visible.min, visible.max};
            border.start.*axis = border.end.*axis = (first + i) * size;
            if (const auto stroke = sheet.view.clip(border)) borders.push_back(*stroke);
        }
    }
    sheet.add(Lines{std::move(borders), sheet.dim(sheet.palette.loop, 0.4F), sheet.unit});
}

// What the line has passed is shaded.
void draw_line_at(Sheet& sheet, Point stop) {
    const Px size = sheet.view.size();
    const float x = static_cast<float>(std::clamp<Wide>(sheet.view.to_screen(stop).x, -2, size.x + 2));
    sheet.add(filled({{-2, 0}, {x, size.y}}, faded(sheet.palette.loop, 0.07F)));
    sheet.line(Stroke{{x, 0}, {x, size.y}}, sheet.palette.loop, 1.5F);
    sheet.explain(Mark::line, sheet.palette.loop, "sweep line");
}

class SearchLayer {
public:
    SearchLayer(Sheet& sheet, const CanvasContent& content, const Step& step, SearchState state)
        : sheet_(sheet), content_(content), step_(step), state_(std::move(state)) {}

    void draw() {
        const Search search = step_.settings.search;
        if (search == Search::grid) draw_grid_cells();
        if (search == Search::boxes) draw_boxes();
        if (search == Search::sweep) draw_sweep();
    }

private:
    [[nodiscard]] Segment segment(SegmentIndex index) const {
        return rounded(content_.trace->scene()->segment(index), step_.settings.precision);
    }
    [[nodiscard]] Colour colour_of(SegmentIndex index) const {
        return index == step_.seg1   ? sheet_.palette.line1
               : index == step_.seg2 ? sheet_.palette.line2
                                     : sheet_.palette.text;
    }

    void draw_grid_cells() {
        draw_cell_borders(sheet_, state_.cell_size);
        for (const Box& cell : state_.cells_of_head)
            draw_box(sheet_, cell, sheet_.dim(sheet_.palette.line2, 0.5F), 0.16F, 1, "cell of CD");
        draw_box(sheet_, state_.cell, sheet_.palette.loop, 0.22F, 2.5F, "cell that they share");
    }

    void draw_active() {
        if (state_.stop) draw_line_at(sheet_, *state_.stop);
        std::vector<Stroke> strokes;
        for (const SegmentIndex index : state_.active) {
            if (const auto stroke = sheet_.view.clip(segment(index))) strokes.push_back(*stroke);
        }
        if (strokes.size() > 2) sheet_.explain(Mark::line, sheet_.palette.trail, "active");
        sheet_.add(Lines{std::move(strokes), sheet_.palette.trail, 2 * sheet_.unit});
    }

    void draw_boxes() {
        draw_active();
        for (const SegmentIndex index : state_.active) {
            const bool of_pair = index == step_.seg1 || index == step_.seg2;
            draw_box(sheet_, box_of(segment(index)), of_pair ? colour_of(index) : sheet_.palette.muted,
                     of_pair ? 0.09F : 0, 1, of_pair ? "" : "active box");
        }
    }

    void draw_sweep() {
        draw_active();
        const Colour colour = sheet_.palette.loop;
        for (const Point end : state_.coming_ends) {
            if (const auto at = sheet_.view.place(end)) sheet_.mark(Mark::dot, *at, 3.5F, colour, "end in the queue");
        }
        for (const Point crossing : state_.coming_crossings) {
            if (const auto at = sheet_.view.place(crossing))
                sheet_.mark(Mark::ring, *at, 9, colour, "crossing in the queue");
        }
        if (const auto at = state_.stop ? sheet_.view.place(*state_.stop) : std::nullopt)
            sheet_.add(Disc{*at, 12 * sheet_.unit, faded(colour, 0.45F)});
    }

    Sheet& sheet_;
    const CanvasContent& content_;
    const Step& step_;
    SearchState state_;
};

// The sentences speak of segments by number.
void number_segments(Sheet& sheet, const CanvasContent& content) {
    const Scene& scene = *content.trace->scene();
    const auto visible = segments_in(sheet.view.visible(), scene, content.index);
    if (!visible || visible->size() > most_numbered) return;
    for (const SegmentIndex index : *visible) {
        const auto stroke = sheet.view.clip(scene.segment(index));
        if (!stroke) continue;
        const Px along = direction(stroke->to - stroke->from);
        sheet.label(stroke->from + (stroke->to - stroke->from) * 0.3F, {along.y, -along.x}, std::to_string(index + 1),
                    sheet.palette.text);
    }
}

}  // namespace

void draw_search(Sheet& sheet, const CanvasContent& content) {
    const SearchRun* run = content.trace->schedule().search();
    if (run == nullptr || content.drawing || content.figure) return;
    const auto& step = content.step;
    if (step && step->index < run->pairs().size() &&
        run->pairs()[step->index] == ComparedPair{step->seg1, step->seg2}) {
        SearchLayer(sheet, content, *step, run->state_at(step->index)).draw();
    }
    number_segments(sheet, content);
}

}  // namespace segstep::ui

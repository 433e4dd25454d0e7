// A close-up of the current pair, for when it is a dot or out of view.
#include <algorithm>

#include "core/judge/margin.hpp"
#include "ui/canvas/canvas.hpp"
#include "ui/canvas/shapes/shape_pair_layer.hpp"

namespace segstep::ui {
namespace {

constexpr float least_visible_length = 14;  // pixels; a shorter segment is hidden by the marks on its ends
constexpr float least_inset_room = 100;     // pixels that the pair will span in the inset

}  // namespace

// Of a long wall, only the part beside the shorter segment is shown.
void show_pair_in_inset(Sheet& sheet, const CanvasContent& content) {
    if (content.step->shapes) return show_shapes_in_inset(sheet, content);
    const View& view = sheet.view;
    auto [shorter, longer] = content.step->given;
    if (view.extent(box_of(shorter)) > view.extent(box_of(longer))) std::swap(shorter, longer);
    Box focus = box_of(shorter);
    focus.add(nearest_point_on(longer, shorter.end));
    if (shorter.start == shorter.end || view.extent(box_of(longer)) < 4 * view.extent(focus)) focus.add(box_of(longer));

    const bool is_in_view = view.clip(shorter) && view.clip(longer);
    const bool is_small = view.extent(box_of(shorter)) < least_visible_length * sheet.unit;
    if (is_in_view && !(is_small && 2 * view.extent(focus) < least_inset_room * sheet.unit)) return;
    CanvasContent close = content;
    close.backdrop = nullptr;
    close.layers.bands = close.layers.extensions = false;
    close.figure.reset();
    sheet.inset({is_in_view ? "close-up" : "this pair", shorter.end, [focus](View& lens) { lens.fit(focus, 0.66F); },
                 [close](Sheet& within) {
                     if (close.trace->scene() != nullptr) draw_scene(within, close);
                     draw_pair(within, close);
                 }});
}

}  // namespace segstep::ui

// The canvas as a picture: a pure function of the trace, the cursor and the view.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/index/scene_index.hpp"
#include "core/judge/run.hpp"
#include "core/trace/cursor.hpp"
#include "core/trace/trace.hpp"
#include "segstep/search.hpp"
#include "ui/canvas/layers.hpp"
#include "ui/canvas/path_colours.hpp"
#include "ui/canvas/scene_contacts.hpp"
#include "ui/picture/backdrop.hpp"
#include "ui/picture/markers.hpp"
#include "ui/picture/sheet.hpp"

namespace segstep::ui {

struct CanvasContent;
using Layer = std::function<void(Sheet&, const CanvasContent&)>;

struct CanvasContent {
    const Trace* trace = nullptr;
    Cursor cursor;
    std::optional<Step> step;  // the pair to highlight
    bool is_a_step = true;     // and not a similar pair, or a pair that was never compared
    FrameIndex frame = 0;      // of a log
    std::span<const Untested> untested;
    const PathColours* colours = nullptr;
    const SceneContacts* contacts = nullptr;
    const Markers* wrong = nullptr;

    // With an index, the cost follows the screen, and a dense scene is left to the backdrop. Without, all is drawn.
    const SceneIndex* index = nullptr;
    Backdrop* backdrop = nullptr;

    bool drawing = false;  // only the live trail and its loops are shown
    Layers layers;
    bool shows_arithmetic = true;                       // and not just the two segments
    bool shows_every_segment = false;                   // alike, with none still to come
    std::optional<std::array<std::string, 2>> caption;  // a title and a sentence, for a picture that is of no step
    std::vector<Layer> added;                           // by features: over the scene, and under the pair

    const Run* run = nullptr;            // of the step
    std::optional<std::size_t> reached;  // the line after which all is hidden
    std::optional<std::size_t> figure;   // the line whose figure is drawn

    [[nodiscard]] bool shows_verdict() const { return !reached || *reached >= run->verdict_line; }
    [[nodiscard]] bool shows_fault() const;                   // the pair is a fault of a map
    [[nodiscard]] bool is_ahead(const Figure& wanted) const;  // a line with this figure is still to come
};

// Returns whether the scene was too dense for lines.
bool draw_canvas(Sheet& sheet, const CanvasContent& content);

// The layers of draw_canvas.
bool draw_scene(Sheet& sheet, const CanvasContent& content);
void draw_figure(Sheet& sheet, const CanvasContent& content);
void draw_pair(Sheet& sheet, const CanvasContent& content);
void show_pair_in_inset(Sheet& sheet, const CanvasContent& content);  // if it cannot be seen otherwise

// The segments of a scene in a box, in order; or nothing if they are too many to draw one by one.
std::optional<std::vector<SegmentIndex>> segments_in(const Box& box, const Scene& scene, const SceneIndex* index);

// In a log, wrong verdicts are marked for one frame.
Markers wrong_markers(const Trace& trace, std::vector<StepIndex> steps, FrameIndex frame, Progress* progress);

}  // namespace segstep::ui

// The canvas as a picture: a pure function of the trace, the cursor and the view.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/index/scene_index.hpp"
#include "core/judge/run.hpp"
#include "core/trace/trace.hpp"
#include "segstep/search.hpp"
#include "ui/picture/backdrop.hpp"
#include "ui/picture/cursor.hpp"
#include "ui/picture/layers.hpp"
#include "ui/picture/log_look.hpp"
#include "ui/picture/markers.hpp"
#include "ui/picture/path_colours.hpp"
#include "ui/picture/scene_contacts.hpp"
#include "ui/picture/sheet.hpp"
#include "ui/picture/verdict_map.hpp"

namespace segstep::ui {

struct CanvasContent {
    const Trace* trace = nullptr;
    Cursor cursor;
    std::optional<Step> step;  // the pair to highlight
    bool is_a_step = true;     // and not a twin, or a pair that was never compared
    FrameIndex frame = 0;      // of a log
    std::span<const Untested> untested;
    const LogLook* look = nullptr;
    const PathColours* colours = nullptr;
    const SceneContacts* contacts = nullptr;
    const Markers* wrong = nullptr;

    // With an index, the cost follows the screen, and a dense scene is left to the backdrop. Without, all is drawn.
    const SceneIndex* index = nullptr;
    Backdrop* backdrop = nullptr;

    bool drawing = false;  // only the live trail and its loops are shown
    Layers layers;
    const VerdictMap* map = nullptr;

    const Run* run = nullptr;            // of the step
    std::optional<std::size_t> reached;  // the line after which all is hidden
    std::optional<std::size_t> figure;   // the line whose figure is drawn

    [[nodiscard]] bool shows_verdict() const { return !reached || *reached >= run->verdict_line; }
    [[nodiscard]] bool shows_fault() const;                   // the pair is a fault of a map
    [[nodiscard]] bool is_ahead(const Figure& wanted) const;  // a line with this figure is still to come
};

// Of a log's frame with more segments, only the latest rows' are drawn.
inline constexpr std::size_t largest_frame_drawn = 20'000;

// Returns whether the scene was too dense for lines.
bool draw_canvas(Sheet& sheet, const CanvasContent& content);

// The layers of draw_canvas.
bool draw_scene(Sheet& sheet, const CanvasContent& content);
void draw_areas(Sheet& sheet, const Scene& scene, const std::optional<std::vector<SegmentIndex>>& visible);
void draw_search(Sheet& sheet, const CanvasContent& content);
void draw_log_frame(Sheet& sheet, const CanvasContent& content);
void draw_figure(Sheet& sheet, const CanvasContent& content);
void draw_pair(Sheet& sheet, const CanvasContent& content);

// The segments of a scene in a box, in order; or nothing if they are too many to draw one by one.
std::optional<std::vector<SegmentIndex>> segments_in(const Box& box, const Scene& scene, const SceneIndex* index);

// In a log, wrong verdicts are marked for one frame.
Markers wrong_markers(const Trace& trace, std::vector<StepIndex> steps, FrameIndex frame, Progress* progress);

}  // namespace segstep::ui

// A search in the window: its own state and its count of comparisons, and the arithmetic only when Down asks for it.
#include <fmt/format.h>

#include "core/text/numbers.hpp"
#include "ui/features/still_layers.hpp"
#include "ui/panels/layout.hpp"
#include "ui/shell/feature.hpp"
#include "ui/shell/navigation.hpp"
#include "ui/shell/tools/picking.hpp"
#include "ui/widgets/list.hpp"

namespace segstep::ui {
namespace {

// The first of the two segments that the user asks about.
struct PickedSegment {
    std::optional<SegmentIndex> index;
    std::weak_ptr<const Trace> of;
};

std::optional<SegmentIndex> picked_in(const Workspace& workspace) {
    const auto& picked = workspace.states.of<PickedSegment>();
    return picked.of.lock().get() == &workspace.trace() ? picked.index : std::nullopt;
}

// Of a long list, the part around the pair.
void active_list(Frame& frame, const Step& step, std::vector<SegmentIndex> active) {
    const bool is_sweep = step.settings.search == Search::sweep;
    if (is_sweep && frame.workspace.view.y_up()) std::ranges::reverse(active);
    heading(frame, is_sweep ? "On the sweep line, from the top" : "Active: the boxes on the sweep line");
    const auto own =
        std::ranges::find_if(active, [&](SegmentIndex index) { return index == step.seg1 || index == step.seg2; });
    const std::ptrdiff_t count = std::ssize(active), room = frame.workspace.trace().head_count() < 100 ? 10 : 4;
    const std::ptrdiff_t first = std::max<std::ptrdiff_t>(std::min(own - active.begin() - 1, count - room), 0),
                         last = std::min(first + room, count);
    const Palette& palette = frame.palette;
    side_by_side(frame, [&] {
        for (const SegmentIndex index : std::span(active).subspan(first, last - first))
            text(frame, fmt::format("{} ", index + 1),
                 {index == step.seg1   ? palette.line1
                  : index == step.seg2 ? palette.line2
                                       : palette.text,
                  Face::mono});
        if (last - first < count) text(frame, "and " + grouped(count - (last - first)) + " more", {palette.muted});
    });
}

// Names a segment that starts or ends at a point of the queue.
std::string event_at(const Workspace& workspace, Point point) {
    const Scene& scene = *workspace.trace().scene();
    for (const SegmentIndex index :
         segments_in({point, point}, scene, workspace.analysis().index().get()).value_or(std::vector<SegmentIndex>())) {
        const auto [a, b] = scene.segment(index);
        const Point other = a == point ? b : a;
        if (a == point || b == point)
            return fmt::format("{} {}", index + 1,
                               std::pair(point.x, point.y) < std::pair(other.x, other.y) ? "starts" : "ends");
    }
    return "an end";
}

void event_queue(Frame& frame, const SearchState& state) {
    std::vector<std::tuple<double, double, bool>> events;
    events.reserve(state.coming_ends.size() + state.coming_crossings.size());
    for (const Point end : state.coming_ends) events.emplace_back(end.x, end.y, false);
    for (const Point crossing : state.coming_crossings) events.emplace_back(crossing.x, crossing.y, true);
    std::ranges::sort(events);
    heading(frame, "Next in the queue of events");
    if (events.empty()) text(frame, "None is left.", {frame.palette.muted});
    for (const auto& [x, y, is_crossing] : std::span(events).first(std::min<std::size_t>(events.size(), 4)))
        text(frame,
             fmt::format("{:<10} at {}", is_crossing ? "a crossing" : event_at(frame.workspace, {x, y}),
                         short_text(Point{x, y})),
             {.face = Face::mono});
}

// A right answer needs no word of the arithmetic.
void plain_verdict(Frame& frame) {
    const Step& step = *frame.workspace.shown_step();
    card(frame, step.hit ? frame.palette.hit : frame.palette.muted, step.hit ? "Hit." : "No hit.",
         fmt::format("Segments {} and {} {}.", step.seg1 + 1, step.seg2 + 1,
                     step.relation == Relation::apart ? "do not meet" : name(step.relation)));
}

void search_state(Frame& frame) {
    const Step& step = *frame.workspace.shown_step();
    const SearchRun& run = *frame.workspace.trace().schedule().search();
    const SearchState state = run.state_at(step.index);
    steady(frame, "why now", [&] {
        heading(frame, "Why this pair comes now");
        paragraph(frame, run.why_now(step.index));
    });
    steady(frame, "search", [&] {
        if (!state.active.empty()) active_list(frame, step, state.active);
        if (step.settings.search == Search::sweep) event_queue(frame, state);
        if (state.cells_of_head.empty()) return;
        heading(frame, "The cells");
        paragraph(
            frame,
            fmt::format("Each is {} wide. Segment {} passes through {}, and is compared only with what is filed there.",
                        short_text(state.cell_size), step.seg2 + 1, counted(state.cells_of_head.size(), "cell")));
    });
}

void costs_table(Frame& frame, float height) {
    const std::vector<SearchCost>& costs = frame.workspace.analysis().costs();
    List list{"searches", {{"search", false}, {"comparisons"}, {"saved"}, {"", false}}, costs.size()};
    list.row = [&](std::uint64_t row) {
        const SearchCost& cost = costs[row];
        const Cell search{cost.search == Search::all ? "all pairs" : std::string(name(cost.search))};
        if (!cost.refusal.empty()) return Row{{search, {}, {}, {cost.refusal, frame.palette.muted}}};
        // Rounded down, since 100% would say that nothing is compared.
        return Row{{search,
                    {grouped(cost.comparisons)},
                    {fmt::format("{:.2f}%", std::floor(cost.saved * 1e4 + 1e-9) / 100)},
                    {}}};
    };
    list.current = static_cast<std::uint64_t>(frame.workspace.trace().settings().search);
    list.if_empty = "Not counted yet.";
    list.help = "Click a search to step through it";
    if (const auto row = show_list(frame, list, height))
        change_settings(frame, [search = costs[*row].search](Settings& settings) { settings.search = search; });
}

void count_of_comparisons(Frame& frame) {
    const auto& costs = frame.workspace.analysis().costs();
    heading(frame, "Comparisons in all");
    if (frame.display.presenting && !costs.empty())
        return paragraph(frame,
                         fmt::format("{}, where all pairs would take {}.", grouped(frame.workspace.trace().size()),
                                     grouped(costs.front().comparisons)));
    costs_table(frame, static_cast<float>(names(Search{}).size() + 2) * row_height_in(frame));
}

bool can_search(const Workspace& workspace) {
    return !workspace.trace().subject().chooses_its_pairs() && workspace.trace().settings().mode == Mode::pairs;
}

void lay_out_search(const Debugger& debugger, Layout& layout) {
    const Workspace& workspace = *debugger.workspace;
    if (workspace.trace().schedule().search() == nullptr) {
        if (!can_search(workspace) || workspace.document().geographic) return;
        const auto show = [](Frame& frame) { costs_table(frame, 0); };
        layout.pages.push_back({"Searches", {}, "How many comparisons a grid or a sweep line would save", show});
        return;
    }
    const Playhead& playhead = workspace.playhead();
    if (playhead.line() || playhead.shows_twin() || workspace.trace().settings().function != nullptr) return;
    layout.ends = layout.run = nullptr;
    if (playhead.step() != nullptr && !playhead.is_at_skipped_pair()) {
        layout.after_verdict.emplace_back(search_state);
        if (playhead.step()->verdict == Verdict::right && !debugger.display.shows_details)
            layout.verdict = plain_verdict;
    }
    layout.after_verdict.emplace_back(count_of_comparisons);
    if (debugger.display.tool == Tool::inspect)
        layout.hint = "Step goes to the next comparison. Click two segments to ask when they are compared.";
}

void draw_search_job(const Debugger& debugger, CanvasContent& content) {
    if (content.trace->schedule().search() == nullptr) return;
    content.shows_arithmetic = content.trace->settings().function != nullptr;
    content.added.emplace_back(draw_search);
    if (const auto picked = picked_in(*debugger.workspace))
        content.added.emplace_back([=](Sheet& sheet, const CanvasContent& all) {
            sheet.line(all.trace->scene()->segment(*picked), sheet.palette.accent, 4);
        });
}

bool count_costs(Debugger& debugger) {
    Workspace& workspace = *debugger.workspace;
    const bool is_shown = workspace.trace().schedule().search() != nullptr || debugger.display.page == "Searches";
    if (is_shown && can_search(workspace) && !debugger.pointer.stroke.recording) workspace.analysis().find_costs_soon();
    return false;
}

bool pick_segment(Debugger& debugger, Px at, bool shift) {
    Workspace& workspace = *debugger.workspace;
    if (workspace.trace().schedule().search() == nullptr) return false;
    const auto first = picked_in(workspace), segment = segment_near(workspace, at);
    auto& picked = workspace.states.to_change<PickedSegment>() = {};
    if (!segment || (!first && (shift || crossing_near(workspace, at)))) return false;
    debugger.display.notice.reset();
    if (first && first != segment) {
        stand_still(debugger);
        workspace.steer().ask_why(*first, *segment, 0);
    } else if (!first) {
        picked = {segment, workspace.analysis().shared_trace()};
        tell(debugger,
             fmt::format("Segment {}. Click another to see when the search compares the two, or why it never does.",
                         *segment + 1));
    }
    return true;
}

}  // namespace

Feature searches_feature() {
    return {.lay_out = lay_out_search, .draw = draw_search_job, .tick = count_costs, .takes_click = pick_segment};
}

}  // namespace segstep::ui

// The whole trace as a bar, in steps or in seconds: drag to seek, and turn the wheel to zoom. Marks within a few
// pixels merge, and none is ever sampled away.

#include <algorithm>

#include "core/text/numbers.hpp"
#include "ui/panels/panels.hpp"
#include "ui/shell/navigation.hpp"
#include "ui/shell/playback.hpp"

namespace segstep::ui {
namespace {

// A click near a mark goes to it: among billions of steps no hand could find it otherwise.
std::optional<StepIndex> attracted(const Frame& frame, const TimelineBar& bar, float x) {
    const Analysis& analysis = frame.workspace.analysis();
    const StepIndex exact = bar.step_at(x);
    for (const auto* steps : {&analysis.wrong(), &frame.workspace.bookmarks(), &analysis.hits()}) {
        const auto after = std::ranges::lower_bound(*steps, exact);
        const auto away = [&](StepIndex step) { return std::abs(bar.x_of(step) - x); };
        const auto nearest = std::ranges::min_element(after - (after != steps->begin() ? 1 : 0),
                                                      after + (after != steps->end() ? 1 : 0), {}, away);
        if (!steps->empty() && away(*nearest) <= 4 * frame.unit) return *nearest;
    }
    return std::nullopt;
}

// Round numbers of steps or of seconds, above the bar.
void draw_ruler(Frame& frame, const TimelineBar& bar) {
    const double whole = bar.clock != nullptr ? bar.clock->duration() / 1000 : static_cast<double>(bar.steps);
    const double room = std::max(70 * frame.unit, measure(frame, grouped(bar.steps), Face::mono).x + 24 * frame.unit);
    const double least = std::max(whole * (bar.shown.second - bar.shown.first) * room / bar.rect.size().x,
                                  bar.clock != nullptr ? 0.001 : 1);
    double interval = std::pow(10, std::floor(std::log10(least)));
    interval *= interval >= least ? 1 : 2 * interval >= least ? 2 : 5 * interval >= least ? 5 : 10;
    for (auto i = static_cast<std::uint64_t>(std::ceil(whole * bar.shown.first / interval));; ++i) {
        const double value = static_cast<double>(i) * interval;
        const std::string words = bar.clock != nullptr ? short_text(value) + " s"
                                  : i == 0             ? "step"
                                                       : grouped(static_cast<std::uint64_t>(value));
        const float x = std::round(bar.x_at((bar.clock != nullptr || i == 0 ? value : value - 0.5) / whole));
        if (value > whole || x + measure(frame, words, Face::mono).x + 4 > bar.rect.max.x) return;
        ImGui::GetWindowDrawList()->AddRectFilled({x, bar.rect.min.y - 8 * frame.unit}, {x + 1, bar.rect.min.y},
                                                  packed(frame.palette.muted));
        text_at(frame, {x + 3, bar.rect.min.y - frame.gui.height(Face::mono)}, words,
                {frame.palette.muted, Face::mono});
    }
}

void draw_bar(Frame& frame, const TimelineBar& bar, float cursor) {
    const Palette& palette = frame.palette;
    const Analysis& analysis = frame.workspace.analysis();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float unit = frame.unit, top = bar.rect.min.y, bottom = bar.rect.max.y;
    list.AddRectFilled(vec(bar.rect.min), {cursor, bottom}, packed(faded(palette.accent, 0.16F)), 3 * unit);

    if (const StepIndex done = analysis.survey().done(); done < bar.steps) {
        const float from = std::max(bar.x_of(done), bar.rect.min.x);
        for (int i = 0; from + static_cast<float>(i + 1) * 9 * unit < bar.rect.max.x; ++i) {
            const float x = from + static_cast<float>(i) * 9 * unit;
            list.AddLine({x, bottom - 1}, {x + 9 * unit, top}, packed(palette.border));
        }
        const float width = measure(frame, "not scanned").x + 8 * unit;
        if (bar.rect.max.x - from > width)
            text_at(frame, {bar.rect.max.x - width, top + 5 * unit}, "not scanned", {palette.muted});
    }
    bar.mark_steps(analysis.hits(), 2, [&](float x, StepIndex step) {
        const bool is_false = std::ranges::binary_search(analysis.wrong(), step);
        list.AddRectFilled({x, bottom - 8 * unit}, {x + std::round(1.5F * unit), bottom},
                           packed(is_false ? palette.wrong : palette.hit));
    });
    bar.mark(
        bar.trace.loops(), [&](const Loop& loop) { return bar.share_of(loop.step); }, 6 * unit,
        [&](float x, const Loop&) {
            list.AddCircle({x + 0.5F, bottom - 10 * unit}, 3 * unit, packed(palette.loop), 8, 1.25F * unit);
        });
    bar.mark_steps(analysis.wrong(), 6 * unit, [&](float x, StepIndex) {
        const float r = 4.5F * unit, y = top + 5 * unit;
        list.AddQuadFilled({x, y - r}, {x + r, y}, {x, y + r}, {x - r, y}, packed(palette.wrong));
    });
    bar.mark_steps(frame.workspace.bookmarks(), 6 * unit,
                   [&](float x, StepIndex) { text_at(frame, {x - 4 * unit, top + 2 * unit}, "★", {palette.line1}); });
    list.AddRectFilled({cursor - unit, top}, {cursor + unit, bottom}, packed(palette.text));
}

// The wheel zooms about the pointer. A cursor that moves out of the part shown takes that along.
void zoom_and_follow(Frame& frame, TimelineBar& bar, double cursor) {
    auto& [from, to] = frame.memory.timeline;
    const float notches = ImGui::IsItemHovered() && frame.target == 0 ? ImGui::GetIO().MouseWheel : 0;
    const double at = bar.share_at(ImGui::GetMousePos().x), least = std::min(10 / static_cast<double>(bar.steps), 1.0);
    const double span = std::clamp((to - from) * std::pow(0.7, notches), least, 1.0);
    from = at - (at - from) * span / (to - from);
    if (std::exchange(frame.memory.timeline_cursor, cursor) != cursor && (cursor < from || cursor > from + span))
        from = cursor - span / 2;
    from = std::clamp(from, 0.0, 1 - span);
    to = span < 1 ? from + span : 1;
    bar.shown = frame.memory.timeline;
}

void seek_to_pointer(Frame& frame, const TimelineBar& bar) {
    const float x = ImGui::GetMousePos().x;
    const auto mark = attracted(frame, bar, x);
    const std::string time = bar.clock != nullptr ? clock_text(bar.time_at(x)) + ", step " : "Step ";
    tooltip(frame, time + grouped(mark.value_or(bar.step_at(x)) + 1), "click or drag; the wheel zooms");
    if (!ImGui::IsItemActivated() && !(ImGui::IsItemActive() && ImGui::GetIO().MouseDelta.x != 0)) return;
    if (const bool to_mark = mark && ImGui::IsItemActivated(); to_mark || bar.clock == nullptr) {
        frame.issue(
            [step = to_mark ? *mark : bar.step_at(x)](Debugger& d) { go_to(d, at_step(d.workspace->trace(), step)); });
    } else {
        frame.issue(with(go_to_time, bar.time_at(x)));
    }
}

}  // namespace

void timeline(Frame& frame, const Layout& layout) {
    const Workspace& workspace = frame.workspace;
    const auto waits = [&](const Scan* scan) {
        return scan != nullptr && !scan->running() && !scan->full() && scan->done() < workspace.trace().size();
    };
    const Analysis& analysis = workspace.analysis();
    if (!analysis.activity() &&
        (waits(&analysis.survey()) || waits(analysis.filter()) || analysis.crossings() == nullptr)) {
        if (button(frame, "Scan", "Look at every remaining step, in the background", true))
            frame.issue([](Debugger& debugger) { debugger.workspace->analysis().resume(); });
        ImGui::SameLine();
    }
    const Px corner = px(ImGui::GetCursorScreenPos()), size{std::max(ImGui::GetContentRegionAvail().x, 20.0F),
                                                            ImGui::GetFrameHeight() + std::round(10 * frame.unit)};
    ImGui::InvisibleButton("timeline", vec(size));
    record(frame, "timeline");
    const bool in_seconds =
        frame.preferences.timeline_in_seconds && has_times(workspace.trace()) && workspace.clock().duration() > 0;
    TimelineBar bar{{corner + Px{0, frame.gui.height(Face::mono)}, corner + size},
                    workspace.trace(),
                    in_seconds ? &workspace.clock() : nullptr,
                    frame.memory.timeline};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(vec(bar.rect.min), vec(bar.rect.max), packed(frame.palette.control), 3 * frame.unit);
    if (bar.steps == 0) return;
    const double cursor =
        in_seconds ? workspace.time_now() / bar.clock->duration() : bar.share_of(workspace.cursor().step.value_or(0));
    zoom_and_follow(frame, bar, cursor);
    list.PushClipRect(vec(corner - Px{4, 0}), vec(corner + size + Px{4, 0}), true);
    draw_ruler(frame, bar);
    for (const auto& marks : layout.timeline_marks) marks(frame, bar);
    draw_bar(frame, bar, bar.x_at(cursor));
    list.PopClipRect();
    seek_to_pointer(frame, bar);
}

}  // namespace segstep::ui

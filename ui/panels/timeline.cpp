// The whole trace as a bar, in steps or in seconds: drag to seek. Marks within a few pixels merge, and none is ever
// sampled away.
#include <fmt/format.h>

#include <algorithm>

#include "core/text/numbers.hpp"
#include "ui/panels/widgets.hpp"
#include "ui/state/navigation.hpp"
#include "ui/state/playback.hpp"

namespace segstep::ui {
namespace {

struct Bar {
    Rect rect;
    const Trace& trace;
    const ReplayClock* clock;  // if it runs in seconds
    StepIndex steps = trace.size();

    [[nodiscard]] float x_at(double share) const {
        return std::lerp(rect.min.x, rect.max.x, static_cast<float>(std::min(share, 1.0)));
    }
    [[nodiscard]] double share_at(float x) const {
        return std::clamp((x - rect.min.x) / (rect.max.x - rect.min.x), 0.0F, 1.0F);
    }
    [[nodiscard]] float x_of_time(double ms) const { return x_at(ms / clock->duration()); }
    [[nodiscard]] double time_at(float x) const { return share_at(x) * clock->duration(); }

    [[nodiscard]] float x_of(StepIndex step) const {
        if (clock != nullptr) return x_of_time(clock->arrival_of(trace.head_of(std::min(step, steps - 1))));
        return x_at((static_cast<double>(step) + 0.5) / static_cast<double>(steps));
    }
    [[nodiscard]] StepIndex step_at(float x) const {
        if (clock != nullptr) return after_head(trace, clock->head_at(time_at(x))).step.value_or(0);
        return std::min(static_cast<StepIndex>(share_at(x) * static_cast<double>(steps)), steps - 1);
    }
};

// The pointer's speed as a strip, a line where each path starts, and a mark at each press.
void draw_replay(Frame& frame, const Bar& bar) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ReplayClock& clock = *bar.clock;
    const Scene& scene = *bar.trace.scene();
    const auto [min, max] = bar.rect;
    std::vector<double> travelled(static_cast<std::size_t>((max.x - min.x) / 2));
    const auto x_of = [&](std::size_t column) { return bar.rect.min.x + 2 * static_cast<float>(column); };
    double most = 0;
    for (std::size_t i = 0; i < travelled.size(); ++i) {
        travelled[i] = clock.distance_at(bar.time_at(x_of(i + 1))) - clock.distance_at(bar.time_at(x_of(i)));
        most = std::max(most, travelled[i]);
    }
    for (std::size_t i = 0; i < travelled.size() && std::isfinite(most); ++i) {
        if (!(travelled[i] > 0)) continue;
        const float height = (max.y - min.y) * static_cast<float>(std::sqrt(travelled[i] / most));
        list.AddRectFilled({x_of(i), max.y - height}, {x_of(i + 1), max.y}, packed(faded(frame.palette.muted, 0.4F)));
    }
    const auto spaced = [&](const auto& items, const auto& time_of, const auto& draw) {
        for (auto item = items.begin(); item != items.end();) {
            const float x = bar.x_of_time(time_of(*item));
            draw(std::round(x));
            item = std::ranges::upper_bound(item + 1, items.end(), bar.time_at(x + 3), {}, time_of);
        }
    };
    const float top = min.y, bottom = max.y, unit = frame.unit;
    spaced(
        scene.paths().subspan(1), [&](const Path& path) { return clock.time_of(scene.start_of(path.first_segment)); },
        [&](float x) { list.AddRectFilled({x, top}, {x + 1, bottom}, packed(frame.palette.accent)); });
    spaced(
        scene.presses(), [&](const Press& press) { return clock.time_of(press); },
        [&](float x) {
            list.AddTriangleFilled({x - 3 * unit, top}, {x + 3 * unit, top}, {x, top + 6 * unit},
                                   packed(frame.palette.line1));
        });
}

// Calls `draw` for the first item in each `spacing` pixels, by binary search, so the cost follows the bar's width.
template <class Items, class StepOf, class Draw>
void marks(const Bar& bar, const Items& items, const StepOf& step_of, float spacing, const Draw& draw) {
    for (auto item = items.begin(); item != items.end();) {
        const float x = bar.x_of(std::invoke(step_of, *item));
        draw(std::round(x));
        item = std::ranges::upper_bound(item + 1, items.end(), bar.step_at(x + spacing), {}, step_of);
    }
}

const std::vector<StepIndex>& differing(const Frame& frame) {
    static const std::vector<StepIndex> none;
    return frame.workspace.other_version ? frame.workspace.other_version->differing : none;
}

// A click near a mark goes to it: among billions of steps no hand could find it otherwise.
std::optional<StepIndex> attracted(const Frame& frame, const Bar& bar, float x) {
    const Analysis& analysis = frame.workspace.analysis();
    const StepIndex exact = bar.step_at(x);
    for (const auto* steps : {&analysis.wrong(), &differing(frame), &frame.workspace.bookmarks(), &analysis.hits()}) {
        const auto after = std::ranges::lower_bound(*steps, exact);
        const auto away = [&](StepIndex step) { return std::abs(bar.x_of(step) - x); };
        const auto nearest = std::ranges::min_element(after - (after != steps->begin() ? 1 : 0),
                                                      after + (after != steps->end() ? 1 : 0), {}, away);
        if (!steps->empty() && away(*nearest) <= 4 * frame.unit) return *nearest;
    }
    return std::nullopt;
}

void draw_bar(Frame& frame, const Bar& bar) {
    const Palette& palette = frame.palette;
    const Analysis& analysis = frame.workspace.analysis();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float unit = frame.unit, top = bar.rect.min.y, bottom = bar.rect.max.y;
    const float cursor = bar.clock != nullptr ? bar.x_of_time(frame.workspace.time_now())
                                              : bar.x_of(frame.workspace.cursor().step.value_or(0));
    if (bar.clock != nullptr) draw_replay(frame, bar);
    list.AddRectFilled(vec(bar.rect.min), {cursor, bottom}, packed(faded(palette.accent, 0.16F)), 3 * unit);

    if (const StepIndex done = analysis.survey().done(); done < bar.steps) {
        const float from = bar.x_of(done);
        for (int i = 0; from + static_cast<float>(i + 1) * 9 * unit < bar.rect.max.x; ++i) {
            const float x = from + static_cast<float>(i) * 9 * unit;
            list.AddLine({x, bottom - 1}, {x + 9 * unit, top}, packed(palette.border));
        }
        const float width = measure(frame, "not scanned").x + 8 * unit;
        if (bar.rect.max.x - from > width)
            text_at(frame, {bar.rect.max.x - width, top + 5 * unit}, "not scanned", {palette.muted});
    }
    marks(bar, analysis.hits(), std::identity(), 2, [&](float x) {
        list.AddRectFilled({x, bottom - 9 * unit}, {x + std::round(1.5F * unit), bottom},
                           packed(frame.workspace.analysis().is_about_faults() ? palette.border : palette.hit));
    });
    marks(bar, frame.workspace.trace().loops(), &Loop::step, 6 * unit, [&](float x) {
        list.AddCircle({x + 0.5F, bottom - 11 * unit}, 3 * unit, packed(palette.loop), 8, 1.25F * unit);
    });
    marks(bar, analysis.wrong(), std::identity(), 6 * unit, [&](float x) {
        const float r = 4.5F * unit, y = top + 6 * unit;
        list.AddQuadFilled({x, y - r}, {x + r, y}, {x, y + r}, {x - r, y}, packed(palette.wrong));
    });
    marks(bar, differing(frame), std::identity(), 6 * unit, [&](float x) {
        list.AddTriangleFilled({x, top + 11 * unit}, {x + 4 * unit, top + 18 * unit}, {x - 4 * unit, top + 18 * unit},
                               packed(palette.accent));
    });
    marks(bar, frame.workspace.bookmarks(), std::identity(), 6 * unit,
          [&](float x) { text_at(frame, {x - 4 * unit, top + 5 * unit}, "★", {palette.line1}); });
    list.AddRectFilled({cursor - unit, top - 2 * unit}, {cursor + unit, bottom + 2 * unit}, packed(palette.text));
}

void seek_bar(Frame& frame, Px size) {
    const Px corner = px(ImGui::GetCursorScreenPos());
    ImGui::InvisibleButton("timeline", vec(size));
    record(frame, "timeline");
    ImGui::GetWindowDrawList()->AddRectFilled(vec(corner), vec(corner + size), packed(frame.palette.canvas),
                                              3 * frame.unit);
    const bool in_seconds = frame.debugger.preferences.timeline_in_seconds && has_times(frame.workspace.trace()) &&
                            frame.workspace.clock().duration() > 0;
    const Bar bar{{corner, corner + size}, frame.workspace.trace(), in_seconds ? &frame.workspace.clock() : nullptr};
    if (bar.steps == 0) return;
    draw_bar(frame, bar);

    const float x = ImGui::GetMousePos().x;
    const auto mark = attracted(frame, bar, x);
    if (ImGui::IsItemHovered())
        tooltip(frame,
                (in_seconds ? clock_text(bar.time_at(x)) + ", step " : "Step ") +
                    grouped(mark.value_or(bar.step_at(x)) + 1),
                "click or drag");
    if (!ImGui::IsItemActivated() && !(ImGui::IsItemActive() && ImGui::GetIO().MouseDelta.x != 0)) return;
    if (const bool to_mark = mark && ImGui::IsItemActivated(); to_mark || !in_seconds) {
        frame.issue([step = to_mark ? *mark : bar.step_at(x)](Debugger& debugger) {
            go_to(debugger, at_step(debugger.workspace->trace(), step));
        });
    } else {
        frame.issue([ms = bar.time_at(x)](Debugger& debugger) { go_to_time(debugger, ms); });
    }
}

// Its text changes, so it is known by a name of its own.
void clock_button(Frame& frame) {
    const std::string time = clock_text(frame.workspace.time_now());
    const Px corner = px(ImGui::GetCursorScreenPos()), words = measure(frame, time, Face::mono),
             size{words.x + 14 * frame.unit, std::round(26 * frame.unit)};
    if (ImGui::InvisibleButton("clock", vec(size)))
        frame.issue([](Debugger& debugger) { perform(debugger, command(Do::seconds)); });
    record(frame, "clock");
    const bool lit = frame.debugger.preferences.timeline_in_seconds;
    tooltip(frame, lit ? "Run the timeline in steps" : "Run the timeline in seconds", command(Do::seconds).key);
    ImGui::GetWindowDrawList()->AddRectFilled(vec(corner), vec(corner + size),
                                              packed(lit ? faded(frame.palette.accent, 0.5F) : frame.palette.control),
                                              3 * frame.unit);
    const Px at = corner + (size - words) * 0.5F;
    text_at(frame, {std::round(at.x), std::round(at.y)}, time, {.face = Face::mono});
    ImGui::SameLine();
}

void pace(Frame& frame) {
    const Preferences& preferences = frame.debugger.preferences;
    const bool timed = has_times(frame.workspace.trace());
    const bool by_lines = preferences.by_lines, recorded = timed && preferences.recorded_pace && !by_lines;
    constexpr std::array<std::string_view, 3> paces{"lines/s", "steps/s", "pace"};
    if (const auto chosen = choice(frame, "pace", std::span(paces).first(timed ? 3 : 2),
                                   by_lines   ? 0
                                   : recorded ? 2
                                              : 1,
                                   "Play so many lines or steps a second, or at the recorded pace")) {
        frame.issue([=](Debugger& d) {
            d.preferences.by_lines = *chosen == 0;
            if (timed && *chosen > 0) d.preferences.recorded_pace = *chosen == 2;
        });
    }
    const auto member = by_lines   ? &Preferences::lines_a_second
                        : recorded ? &Preferences::speed
                                   : &Preferences::steps_a_second;
    const Limits limits = by_lines ? lines_a_second_limits : recorded ? speed_limits : steps_a_second_limits;
    const float rate = preferences.*member;
    const std::string shown = rate >= 1e4F ? fmt::format("{:.0f}k", rate / 1000)
                                           : fmt::format("{:.{}f}{}", rate, rate < 10 ? 1 : 0, recorded ? "x" : "");
    ImGui::SameLine(0, 2 * frame.unit);
    if (const auto dragged = slider(frame, "rate", rate, limits, shown, 40 * frame.unit, "How fast Play runs")) {
        frame.issue([=](Debugger& d) { d.preferences.*member = *dragged; });
    }
}

}  // namespace

void timeline(Frame& frame) {
    const Analysis& analysis = frame.workspace.analysis();
    const auto waits = [&](const Scan* scan) {
        return scan != nullptr && !scan->running() && !scan->full() && scan->done() < frame.workspace.trace().size();
    };
    const bool offer = !activity(frame.debugger) && !frame.debugger.pointer.stroke.recording &&
                       (waits(&analysis.survey()) || waits(analysis.filter()) || analysis.crossings() == nullptr);
    if (has_times(frame.workspace.trace())) clock_button(frame);
    const float width = ImGui::GetContentRegionAvail().x - (offer ? 256 : 200) * frame.unit;
    seek_bar(frame, {std::max(width, 20.0F), std::round(26 * frame.unit)});
    ImGui::SameLine();
    if (offer) {
        if (button(frame, "Scan", "Look at every remaining step, in the background", true)) {
            frame.issue([](Debugger& debugger) { debugger.workspace->analysis().resume(); });
        }
        ImGui::SameLine();
    }
    pace(frame);
}

}  // namespace segstep::ui

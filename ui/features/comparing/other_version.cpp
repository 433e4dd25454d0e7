#include "ui/features/comparing/other_version.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/code/code.hpp"
#include "core/text/numbers.hpp"
#include "ui/canvas/words.hpp"
#include "ui/panels/layout.hpp"
#include "ui/shell/feature.hpp"
#include "ui/shell/navigation.hpp"

namespace segstep::ui {
namespace {

// `load` gives the other's name, and its function or else its trace.
void compare_with(Debugger& debugger, const std::function<OtherVersion(Progress*)>& load, bool announce) {
    const auto open = debugger.workspace->analysis().shared_trace();
    const Document document = debugger.workspace->analysis().document();
    debugger.jobs.of_features["comparing"].start(
        "Comparing", [&debugger, load, open, document, announce](Progress* progress) {
            OtherVersion other = load(progress);
            if (other.function) {
                Document same = document;
                same.settings = with_function(same.settings, other.function.get());
                other.trace = traced(same, progress).trace;
            }
            if (other.function || !other.finder) other.finder = other.trace->schedule().pair_finder(progress);
            other.held_against = open;
            other.steps_then = open->size();
            other.differing.clear();
            std::uint64_t only_there = 0;
            for (const auto& [change, there, here] : differences(*other.trace, *open, progress)) {
                if (change == Change::still || !there || !here) continue;
                other.differing.push_back(*here);
                only_there += change == Change::fixed ? 1 : 0;
            }
            std::ranges::sort(other.differing);
            return [&debugger, other, only_there, announce] {
                if (other.held_against.lock().get() != &debugger.workspace->trace()) return;
                debugger.workspace->states.to_change<std::optional<OtherVersion>>() = other;
                if (!announce) return;
                debugger.display.notice = {fmt::format(
                    "Of the pairs that both compare, {} wrong only here and {} only in {}.{}",
                    grouped(other.differing.size() - only_there) +
                        (other.differing.size() - only_there == 1 ? " is" : " are"),
                    grouped(only_there), other.name, other.differing.empty() ? "" : " J goes to the next.")};
            };
        });
}

const std::optional<OtherVersion>& other_version_in(const Debugger& debugger) {
    return debugger.workspace->states.of<std::optional<OtherVersion>>();
}

bool keep_other_version_current(Debugger& debugger) {
    Workspace& workspace = *debugger.workspace;
    if (!other_version_in(debugger) || debugger.jobs.of_features["comparing"].running()) return false;
    OtherVersion& other = *workspace.states.to_change<std::optional<OtherVersion>>();
    const auto open = workspace.analysis().shared_trace();
    if (other.held_against.lock() == open && other.steps_then == open->size()) return false;
    other.held_against = open;
    other.steps_then = open->size();
    other.differing.clear();
    const auto again = [other, settings = with_function(open->settings(), nullptr)](Progress* progress) {
        OtherVersion next = other;
        if (other.function || other.trace->settings() == settings) return next;
        next.trace = std::make_shared<Trace>(other.log, settings, progress);
        next.finder = {};
        return next;
    };
    compare_with(debugger, again, false);
    return true;
}

void seek_difference(Debugger& debugger, Direction direction) {
    const std::vector<StepIndex>& steps = other_version_in(debugger)->differing;
    const StepRange range = ahead(*debugger.workspace, direction);
    const auto first = std::ranges::lower_bound(steps, range.begin), last = std::ranges::lower_bound(steps, range.end);
    if (first < last) return jump_to_step(debugger, direction == Direction::forward ? *first : *(last - 1));
    tell(debugger,
         direction == Direction::forward ? "No difference after this step." : "No difference before this step.");
}

// clang-format off
std::vector<Command> comparing_commands() {
    const auto has_other = [](const Debugger& d) { return other_version_in(d).has_value(); };
    return {
        {Group::opening, "Compare with...", "", "Hold a second log or function against this one",
         with(choose_file, FileDialog{std::string(either("Compare with a log, or run a function", "Compare with a log")), std::nullopt, open_other_version}), {}, {},
         [](const Debugger& d) { return d.workspace->origin() == Origin::file || d.workspace->origin() == Origin::sample; }},
        {Group::finds, "Next difference", "J", "Where the second log or function says otherwise", with(seek_difference, Direction::forward), has_other},
        {Group::finds, "Previous difference", "Shift+J", "Where it last did", with(seek_difference, Direction::backward), has_other},
    };
}
// clang-format on

void lay_out_comparison(const Debugger& debugger, Layout& layout) {
    const auto& other = other_version_in(debugger);
    if (!other) return;
    layout.more_tools.emplace_back([](Frame& frame) { command_button(frame, "Next difference"); });
    layout.timeline_marks.emplace_back([&other](Frame& frame, const TimelineBar& bar) {
        bar.mark_steps(other->differing, 6 * frame.unit, [&](float x, StepIndex) {
            const float y = bar.rect.max.y, r = 5 * frame.unit;
            ImGui::GetWindowDrawList()->AddTriangleFilled({x, y - 2 * r}, {x + r, y}, {x - r, y},
                                                          packed(frame.palette.accent));
        });
    });
    const Playhead& playhead = debugger.workspace->playhead();
    if (playhead.step() == nullptr || playhead.hides_verdict() || playhead.shows_twin()) return;
    layout.after_verdict.emplace_back([&other, step = other->step_on(playhead.stored_pair())](Frame& frame) {
        card(frame, step ? verdict_tint(*step, frame.palette) : frame.palette.muted,
             other->name + (step ? fmt::format(" says {}: {}.", step->hit ? "hit" : "no hit", verdict_text(*step))
                                 : " never compares them."),
             "");
    });
}

}  // namespace

std::optional<Step> OtherVersion::step_on(const ShapePair& pair) const {
    const auto index = finder(pair);
    return index ? std::optional(trace->step(*index)) : std::nullopt;
}

void open_other_version(Debugger& debugger, const std::filesystem::path& file) {
    const Settings settings = with_function(debugger.workspace->document().settings, nullptr);
    const auto load = [file, settings](Progress* progress) {
        OtherVersion other{file.filename().string()};
        if (is_source_file(file)) {
            other.function = load_function({file}, progress);
            return other;
        }
        const Document document = read_file(file, {}, progress);
        if (!subject_of(document)->holds_verdicts())
            throw Error(other.name + " is neither a log with verdicts nor a source file");
        other.log = document.log;
        other.trace = std::make_shared<Trace>(document.log, settings, progress);
        return other;
    };
    compare_with(debugger, load, true);
}

Feature comparing_feature() {
    return {.commands = comparing_commands, .lay_out = lay_out_comparison, .tick = keep_other_version_current};
}

}  // namespace segstep::ui

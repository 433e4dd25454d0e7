// The buttons that move through a trace, and the settings that stand beside them.
#include <fmt/format.h>

#include "core/shape_methods/shape_method.hpp"
#include "core/text/numbers.hpp"
#include "ui/panels/panels.hpp"
#include "ui/shell/playback.hpp"

namespace segstep::ui {
namespace {

// Those that the toolbar has no control for.
std::string unusual_settings(const Settings& settings, bool shows_precision, bool has_areas) {
    std::string words;
    const auto add = [&](const std::string& one) { words += (words.empty() ? "" : ", ") + one; };
    if (settings.precision == Precision::f32 && !shows_precision) add("in floats");
    if (has_areas && settings.touch_of_areas != Touch::either)
        add(settings.touch_of_areas == Touch::miss ? "a touch is no hit" : "a touch is a hit");
    if (!has_areas && settings.touch != Touch::hit)
        add(settings.touch == Touch::miss ? "a touch is no hit" : "a touch may be either");
    if (settings.line1 != Extent::segment) add("AB is a " + std::string(name(settings.line1)));
    if (settings.line2 != Extent::segment) add("CD is a " + std::string(name(settings.line2)));
    if (settings.nudge) add("nudge " + short_text(*settings.nudge));
    if (settings.min_area > 0) add("least area " + short_text(settings.min_area));
    return words;
}

}  // namespace

bool shows_areas(const Workspace& workspace) {
    const Step* step = workspace.shown_step();
    return step != nullptr && step->shapes && std::ranges::any_of(step->shapes->kinds(), has_area);
}

void step_buttons(Frame& frame) {
    const bool has_steps = frame.workspace.origin() != Origin::pair,
               is_in_run = frame.workspace.playhead().line().has_value();
    if (has_steps) command_button(frame, "Previous step", "‹ Back");
    command_button(frame, "Play", frame.look_of(command("Play")).checked ? "Pause" : "Play");
    if (has_steps) command_button(frame, "Next step", "Step ›");
    if (frame.workspace.trace().predicate().askable() == nullptr) return;
    command_button(frame, "Next line", is_in_run ? "Next line" : "Line by line");
    if (is_in_run && (!has_steps || frame.target > 0)) command_button(frame, "Previous line");
    if (is_in_run && (!has_steps || frame.target > 0)) command_button(frame, "Show all lines");
}

void find_buttons(Frame& frame) {
    const Analysis& analysis = frame.workspace.analysis();
    const std::string more = analysis.survey().done() < frame.workspace.trace().size() ? "+" : "";
    const std::size_t wrong = analysis.wrong().size();
    if (wrong == 0 || frame.target == 0)
        command_button(frame, "Next hit", fmt::format("Next hit ({}{})", grouped(analysis.hits().size()), more));
    if (wrong == 0 && more.empty()) {
        start_group(frame);
        if (frame.target == 0) text(frame, "No wrong answers", {frame.palette.muted});
        return;
    }
    ImGui::PushStyleColor(ImGuiCol_Text, packed(wrong > 0 ? frame.palette.wrong : frame.palette.text));
    command_button(frame, "Next wrong answer", fmt::format("Next wrong answer ({}{})", grouped(wrong), more));
    ImGui::PopStyleColor();
}

// The user's function comes last. Of a log, the only other choice is its own verdicts.
void method_choice(Frame& frame, const std::optional<OwnMethod>& own) {
    const Settings& settings = frame.workspace.document().settings;
    const bool is_logged = frame.workspace.trace().subject().holds_verdicts();
    if (is_logged && !own) return;
    // Among shapes, the choice is of the methods that take the pair on show.
    const Step* step = frame.workspace.shown_step();
    const ShapePair pair = step != nullptr ? step->pair() : Pair{};
    const std::vector<Method> methods = methods_that_take(pair);
    const Method in_use = !pair.segments()                      ? shape_method_for(pair, settings.method).id
                          : takes_two_segments(settings.method) ? settings.method
                                                                : Settings{}.method;
    std::vector<std::string_view> options, notes;
    for (std::size_t i = 0; i < (is_logged ? 1 : methods.size()); ++i) {
        options.push_back(is_logged ? "as logged" : name(methods[i]));
        notes.push_back(is_logged ? "what your code said" : summary_of(methods[i], pair.kinds()));
    }
    const std::size_t last = options.size();
    if (own) options.emplace_back(own->name);
    notes.emplace_back("your function");
    const std::size_t current = settings.function != nullptr && own ? last
                                : is_logged
                                    ? 0
                                    : static_cast<std::size_t>(std::ranges::find(methods, in_use) - methods.begin());
    control_label(frame, "Method");
    const auto chosen = choice(frame, "Method", options, current, current == last ? own->note : notes[current], notes);
    if (chosen == last) return frame.issue(own->use);
    if (!chosen) return;
    change_settings(frame, [=](Settings& changed) {
        changed.function = nullptr;
        if (!is_logged) changed.method = methods[*chosen];
    });
}

// The mode and the search as one choice.
void comparison_choice(Frame& frame) {
    const Settings& settings = frame.workspace.document().settings;
    std::vector<std::string> words{"a trail with its tail", "all pairs"};
    std::vector<std::string_view> notes{"a hit closes a loop"};
    for (std::size_t i = 0; i < names(Search{}).size(); ++i) {
        if (i > 0) words.push_back("by " + std::string(names(Search{})[i]));
        notes.push_back(row_of(static_cast<Search>(i)).compares);
    }
    control_label(frame, "Which pairs");
    const auto chosen = choice(frame, "Which pairs", std::vector<std::string_view>(words.begin(), words.end()),
                               settings.mode == Mode::trail ? 0 : static_cast<std::size_t>(settings.search) + 1,
                               "Which pairs of segments are tested", notes);
    if (!chosen) return;
    change_settings(frame, [=](Settings& changed) {
        changed.mode = *chosen == 0 ? Mode::trail : Mode::pairs;
        changed.search = static_cast<Search>(std::max<std::size_t>(*chosen, 1) - 1);
    });
}

void precision_choice(Frame& frame) {
    const Settings& settings = frame.workspace.document().settings;
    if (settings.function != nullptr ? !settings.function->facts().numbers.name.empty()
                                     : frame.workspace.trace().subject().holds_verdicts())
        return;
    constexpr std::string_view words[] = {"double", "float"}, notes[] = {"about 16 digits", "about 7 digits"};
    control_label(frame, "Numbers");
    if (const auto chosen = choice(frame, "Numbers", words, settings.precision == Precision::f32 ? 1 : 0,
                                   "What the test computes with", notes))
        change_settings(frame,
                        [=](Settings& changed) { changed.precision = *chosen == 1 ? Precision::f32 : Precision::f64; });
}

void lifetime_field(Frame& frame) {
    constexpr float width = 58, gap = 5;
    control_label(frame, "Trail expires after (ms)", gap + width);
    if (const auto typed = field(frame, "lifetime", exact_text(frame.workspace.document().settings.lifetime_ms),
                                 width * frame.unit, "How long a segment lives before it expires; inf for ever")) {
        change_settings(frame, [text = *typed](Settings& s) { s.lifetime_ms = typed_amount(text, true); });
    }
}

void option_controls(Frame& frame, const std::optional<OwnMethod>& own) {
    const Settings& settings = frame.workspace.document().settings;
    const bool is_one_pair = frame.workspace.origin() == Origin::pair;
    method_choice(frame, own);
    start_group(frame);
    if (is_one_pair) precision_choice(frame);
    if (!frame.workspace.trace().subject().chooses_its_pairs()) {
        if (settings.mode == Mode::trail) lifetime_field(frame);
        if (settings.mode != Mode::trail && settings.function == nullptr) comparison_choice(frame);
    }
    if (const std::string unusual = unusual_settings(settings, is_one_pair, shows_areas(frame.workspace));
        !unusual.empty())
        command_button(frame, "Settings...", "Settings: " + unusual);
}

void pace_controls(Frame& frame) {
    const Preferences& preferences = frame.preferences;
    const bool timed = has_times(frame.workspace.trace());
    const bool by_lines = preferences.by_lines, recorded = timed && preferences.recorded_pace && !by_lines;
    constexpr std::array<std::string_view, 3> paces{"by lines", "by steps", "as recorded"};
    control_label(frame, "Play goes");
    if (const auto chosen = choice(frame, "pace", std::span(paces).first(timed ? 3 : 2),
                                   by_lines   ? 0
                                   : recorded ? 2
                                              : 1,
                                   "So many lines or steps a second, or at the recorded pace")) {
        frame.issue([=](Debugger& d) {
            d.preferences.by_lines = *chosen == 0;
            if (timed && *chosen > 0) d.preferences.recorded_pace = *chosen == 2;
        });
    }
    const auto member = by_lines   ? &Preferences::lines_a_second
                        : recorded ? &Preferences::speed
                                   : step_rate_for(frame.workspace.trace());
    const Limits limits = by_lines ? lines_a_second_limits : recorded ? speed_limits : steps_a_second_limits;
    const float rate = preferences.*member;
    control_label(frame, recorded ? "Speed (1 is real time)" : by_lines ? "Lines a second" : "Steps a second");
    const std::string shown =
        rate >= 1e4F ? fmt::format("{:.0f}k", rate / 1000) : fmt::format("{:.{}f}", rate, rate < 10 ? 1 : 0);
    if (const auto dragged = slider(frame, "rate", rate, limits, shown, 44 * frame.unit, "How fast Play runs"))
        frame.issue([=](Debugger& d) { d.preferences.*member = *dragged; });
}

}  // namespace segstep::ui

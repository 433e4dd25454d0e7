#include "core/methods/listing.hpp"
#include "core/text/numbers.hpp"
#include "ui/panels/widgets.hpp"
#include "ui/state/fault_tour.hpp"

namespace segstep::ui {
namespace {

// The next group goes on the same line if about `width` is left there.
void next_group(const Frame& frame, float width) {
    ImGui::SameLine(0, 16 * frame.unit);
    if (ImGui::GetContentRegionAvail().x < width * frame.unit) ImGui::NewLine();
}

void tight(const Frame& frame) {
    ImGui::SameLine(0, 2 * frame.unit);
}

void transport(Frame& frame) {
    const std::pair<Do, Icon> buttons[] = {{Do::first_step, Icon::first},
                                           {Do::previous_step, Icon::back},
                                           {Do::play, frame.debugger.playback.playing ? Icon::pause : Icon::play},
                                           {Do::next_step, Icon::forward},
                                           {Do::last_step, Icon::last}};
    for (const auto& [id, icon] : buttons) {
        if (icon != Icon::first) tight(frame);
        command_button(frame, id, icon);
    }
}

void counter(Frame& frame, const std::string& count, Colour colour, Do previous, Do next) {
    const bool complete = frame.workspace.analysis().survey().done() == frame.workspace.trace().size();
    command_button(frame, previous, Icon::left);
    tight(frame);
    command_button(frame, next, Icon::right);
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    if (frame.workspace.origin() == Origin::playground && frame.workspace.playhead().hides_verdict()) {
        text(frame, "?", {frame.palette.muted});
    } else {
        text(frame, count + (complete ? "" : " so far"), {colour});
    }
}

// Those that only the dialog has.
std::string unusual_settings(const Settings& settings) {
    std::string words;
    const auto add = [&](const std::string& one) { words += (words.empty() ? "" : ", ") + one; };
    if (settings.touch != Touch::hit) add("touch " + std::string(name(settings.touch)));
    if (settings.line1 != Extent::segment) add(std::string(name(settings.line1)) + " 1");
    if (settings.line2 != Extent::segment) add(std::string(name(settings.line2)) + " 2");
    if (settings.nudge) add("nudge " + short_text(*settings.nudge));
    if (settings.min_area > 0) add("area " + short_text(settings.min_area));
    return words;
}

// The user's function comes last. Of a log, the only other choice is its own verdicts.
void method_choice(Frame& frame, bool is_logged) {
    const Settings& settings = frame.workspace.document().settings;
    const Function* function = frame.debugger.code.function.get();
    std::vector<std::string_view> options(names(Method{}).begin(), names(Method{}).end());
    if (is_logged) options = {"as logged"};
    const std::size_t own = options.size();
    const std::string_view label = function != nullptr ? std::string_view(function->facts().name) : "";
    if (function != nullptr) options.push_back(label.substr(0, std::min<std::size_t>(label.find(':'), 18)));
    const auto chosen =
        choice(frame, "method", options,
               settings.function != nullptr ? own
               : is_logged                  ? 0
                                            : static_cast<std::size_t>(settings.method),
               settings.function != nullptr ? "Your function: " + settings.function->facts().note
                                            : "The method: " + std::string(listing_of(settings).summary));
    if (chosen == own) return frame.issue(use_function);
    if (!chosen) return;
    change_settings(frame, [=](Settings& changed) {
        changed.function = nullptr;
        if (!is_logged) changed.method = static_cast<Method>(*chosen);
    });
}

void settings_group(Frame& frame) {
    const Document& document = frame.workspace.document();
    const Subject& subject = frame.workspace.trace().subject();
    const bool has_modes = !subject.chooses_its_pairs();
    if (has_modes) {
        setting_choice(frame, "mode", &Settings::mode,
                       "trail: the head against its own live tail, and a hit closes a loop\n"
                       "pairs: the head against every earlier segment");
        tight(frame);
    }
    if (has_modes && document.settings.mode == Mode::pairs) {
        setting_choice(frame, "search", &Settings::search,
                       "Which pairs are compared: all, or those that boxes, a grid or a sweep line bring together");
        tight(frame);
    }
    const bool is_logged = subject.holds_verdicts();
    if (!is_logged || frame.debugger.code.function) {
        method_choice(frame, is_logged);
        tight(frame);
    }
    const Function* function = document.settings.function;
    if (function != nullptr ? function->facts().numbers.name.empty() : !is_logged) {
        setting_choice(frame, "precision", &Settings::precision,
                       function != nullptr ? "The coordinates that it is given are doubles (f64) or floats (f32)"
                                           : "Every operation is rounded to double (f64) or float (f32)");
        ImGui::SameLine();
    }
    if (has_modes && document.settings.mode == Mode::trail) {
        if (const auto typed = field(frame, "lifetime", exact_text(document.settings.lifetime_ms), 58 * frame.unit,
                                     "How long a segment lives before it expires; inf for ever")) {
            change_settings(frame, [text = *typed](Settings& s) { s.lifetime_ms = typed_amount(text, true); });
        }
        ImGui::SameLine(0, 4 * frame.unit);
        text(frame, "ms", {frame.palette.muted});
        ImGui::SameLine();
    }
    const std::string unusual = unusual_settings(document.settings);
    command_button(frame, Do::settings, {}, unusual.empty() ? "" : unusual + "...");
}

}  // namespace

void toolbar(Frame& frame) {
    command_button(frame, Do::inspect);
    for (const Do id : {Do::draw, Do::edit}) {
        tight(frame);
        command_button(frame, id);
    }
    for (const Do id : {Do::follow, Do::playground}) {
        ImGui::SameLine();
        command_button(frame, id);
    }
    next_group(frame, 150);
    transport(frame);

    const Analysis& analysis = frame.workspace.analysis();
    const Palette& palette = frame.palette;
    next_group(frame, 130);
    const bool is_map = analysis.is_about_faults();
    counter(frame, counted(analysis.hits().size(), "hit"),
            analysis.hits().empty() || is_map ? palette.muted : palette.hit, Do::previous_hit, Do::next_hit);
    next_group(frame, 130);
    const std::size_t problems = is_map ? faults_of(frame.workspace).size() : analysis.wrong().size();
    const std::string count = !is_map                           ? grouped(problems) + " wrong"
                              : analysis.crossings() != nullptr ? counted(problems, "fault")
                                                                : "? faults";
    counter(frame, count, problems == 0 ? palette.muted : palette.wrong, Do::previous_wrong, Do::next_wrong);

    // The settings keep to the right, so that they stand still while the counts change.
    align_right(frame.memory.settings_width);
    ImGui::BeginGroup();
    settings_group(frame);
    ImGui::EndGroup();
    frame.memory.settings_width = ImGui::GetItemRectSize().x;
}

}  // namespace segstep::ui

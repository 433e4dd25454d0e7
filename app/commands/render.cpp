#include <fmt/core.h>

#include "app/commands/commands.hpp"
#include "app/flags.hpp"
#include "core/text/ascii.hpp"
#include "core/text/numbers.hpp"
#include "ui/picture/canvas.hpp"
#include "ui/picture/image_files.hpp"

namespace segstep::app {
namespace {

using namespace ui;

int run_render(const Arguments& arguments, Console& console) {
    const std::filesystem::path output = *arguments.text("--output");
    const std::string ending = output.extension().string();
    const bool png = same_word(ending, ".png");
    if (!png && !is_one_of(ending, {".svg", ""})) arguments.refuse("--output", "a name that ends in .svg or .png");
    const WindowSize size = chosen_size(arguments).value_or(WindowSize{1280, 720});
    const Opened document = open_document(arguments, console);
    const Trace trace(document, console.begin("tracing"));

    const auto asked = arguments.index<StepIndex>("--step");
    Subject subject{.trace = &trace, .cursor = at_step(trace, asked.value_or(document.step.value_or(0)))};
    if (asked || subject.cursor.has_pair) subject.step = trace.step(asked ? *asked : *subject.cursor.step);
    std::vector<Untested> untested;
    if (document.log) {
        if (subject.step) subject.frame = document.log->rows[subject.step->index].frame;
        untested = find_all_untested(*document.log, document.settings.touch, console.begin("searching"));
        subject.untested = untested;
        if (subject.step && subject.step->verdict == Verdict::invalid) subject.step.reset();
    }
    std::vector<StepIndex> wrong_steps;
    std::size_t findings = 0;
    const auto keep_wrong = [&](const Finding& finding) {
        if (finding.verdict != Verdict::right) wrong_steps.push_back(finding.step);
        if (++findings < most_listed) return true;
        console.note(fmt::format("wrong verdicts are marked only up to step {}", grouped(finding.step + 1)));
        return false;
    };
    for_each_finding(trace, {0, trace.size()}, Direction::forward, keep_wrong, console.begin("auditing"));
    const Markers wrong = wrong_markers(trace, std::move(wrong_steps), subject.frame, nullptr);
    const SceneContacts contacts =
        document.scene ? find_scene_contacts(*document.scene, console.begin("searching")) : SceneContacts{};
    if (contacts.cut_short)
        console.note(fmt::format("there are more than {} crossings, so none is marked", grouped(most_listed)));
    subject.wrong = &wrong;
    subject.contacts = &contacts;

    View view;
    view.resize({static_cast<float>(size.width), static_cast<float>(size.height)});
    if (arguments.has("--zoom") && subject.step) {
        view.fit(bounds_of(subject.step->given), 0.5F);
    } else {
        view.fit(bounds_of(trace));
    }
    view.set_y_up(document.y_up);
    Sheet sheet(view, palette_of(arguments.has("--light") ? Theme::light : Theme::dark), 1);
    draw_canvas(sheet, subject);
    const Picture picture = std::move(sheet).finish();

    const std::string title = fmt::format("{} - step {}", document.name, subject.cursor.steps_so_far());
    const std::string content = png ? as_png(paint(picture)) : as_svg(picture, title);
    output == "-" ? console.write(content) : write_file(output, content);
    return success;
}

}  // namespace

Command render_command() {
    return {
        .name = "render",
        .summary = "Draw the canvas at one step, as SVG or PNG",
        .details = "It needs no display. The name ends in .svg or .png; standard output gets SVG.",
        .examples = {"segstep render trail.csv --step 120 -o step.svg"},
        .options = {{file_argument(),
                     {.name = "-o,--output", .value = "OUT.svg", .help = "The file to write, or -", .required = true},
                     {"--step", "N", "The step to show (default 1)"},
                     {"--size", "WxH", "The size in pixels (default 1280x720)"},
                     {"--zoom", "", "Show the pair, not the whole scene"},
                     {"--light", "", "Use the light theme"}},
                    settings_flags(),
                    read_flags()},
        .run = run_render};
}

}  // namespace segstep::app

#include <fmt/format.h>

#include "app/commands/commands.hpp"
#include "app/flags.hpp"
#include "core/text/ascii.hpp"
#include "ui/canvas/stills.hpp"
#include "ui/features/still_layers.hpp"
#include "ui/picture/image_files.hpp"

namespace segstep::app {
namespace {

using namespace ui;

Shot chosen_shot(const Arguments& arguments, Px whole, const Trace& trace, StepRange steps) {
    Shot shot(whole, arguments.has("--panel"), palette_of(arguments.has("--light") ? Theme::light : Theme::dark));
    shot.added = still_layers();
    Box pairs;
    for (StepIndex index = steps.begin; arguments.has("--zoom") && index < steps.end; ++index) {
        if (const Step step = trace.step(index); step.verdict != Verdict::invalid) pairs.add(bounds_of(step.given));
    }
    pairs.empty() ? shot.view.fit(trace.subject().bounds())
                  : shot.view.fit(pairs, steps.end - steps.begin > 1 ? 0.8F : 0.5F);
    return shot;
}

int run_render(const Arguments& arguments, Console& console) {
    const std::filesystem::path output = *chosen_output(arguments, "--output");
    const std::string ending = output.extension().string();
    const bool png = same_word(ending, ".png"), gif = same_word(ending, ".gif");
    if (!png && !gif && !is_one_of(ending, {".svg", ""}))
        arguments.refuse("--output", "a name that ends in .svg, .png or .gif");
    const auto first = arguments.index<StepIndex>("--step"), last = arguments.index<StepIndex>("--to");
    if (last && !gif) throw Error("--to is for a name that ends in .gif");
    const Px size = chosen_size(arguments).value_or(Px{1280, 720});
    const Opened document = open_document(arguments, console);
    const Trace trace(document, console.begin("tracing"));

    const Cursor cursor = at_step(trace, first ? trace.step(*first).index : document.step.value_or(0));
    StepRange steps{cursor.step.value_or(0), cursor.has_pair ? cursor.steps_so_far() : 0};
    if (gif) {
        steps.end = last ? *last + 1 : trace.size();
        Stills::require_fit_for_gif(trace, steps);
    }
    Shot shot = chosen_shot(arguments, size, trace, steps);
    shot.view.set_y_up(document.y_up);
    const Stills stills(trace, console.begin("auditing"));
    for (const std::string& note : stills.left_out()) console.note(note);

    Progress* progress = console.begin("drawing");
    const std::string title =
        fmt::format("{} - step {}", std::filesystem::path(document.name).filename().string(), cursor.steps_so_far());
    const std::string content = gif   ? stills.gif(steps, shot, progress)
                                : png ? as_png(paint(stills.at(cursor, shot, progress)))
                                      : as_svg(stills.at(cursor, shot, progress), title);
    output == "-" ? console.write(content) : write_file(output, content);
    return success;
}

}  // namespace

Command render_command() {
    return {
        .name = "render",
        .summary = "Draw a step as SVG or PNG, or several as a GIF",
        .details = "It needs no display. The name ends in .svg, .png or .gif; standard output gets SVG.",
        .examples = {"segstep render trail.csv --step 120 -o step.svg",
                     "segstep render trail.csv --step 120 --to 130 --panel -o steps.gif"},
        .options = {{file_argument(),
                     {.name = "-o,--output", .value = "OUT.svg", .help = "The file to write, or -", .required = true},
                     {"--step", "N", "The step to show (default 1)"},
                     {"--to", "N", "A GIF's last step (default the trace's last)"},
                     {"--panel", "", "Put the step's number, sentence and run beside the canvas"},
                     {"--size", "WxH", "The size in pixels (default 1280x720)"},
                     {"--zoom", "", "Show the pair, not the whole scene"},
                     {"--light", "", "Use the light theme"}},
                    settings_flags(),
                    read_flags()},
        .run = run_render};
}

}  // namespace segstep::app

#include "core/report/pair.hpp"

#include <array>

#include "app/commands/commands.hpp"
#include "app/flags.hpp"
#include "core/causes/parting.hpp"
#include "core/methods/methods.hpp"
#include "core/report/rows.hpp"

namespace segstep::app {
namespace {

constexpr std::array<const char*, 8> coordinates{"X1", "Y1", "X2", "Y2", "U1", "V1", "U2", "V2"};

int run_pair(const Arguments& arguments, Console& console) {
    const bool all = arguments.has("--all"), lines = arguments.has("--lines");
    if (all && lines) throw Error("--lines shows one run, so it cannot go with --all");
    const Format format = all || lines ? chosen_format(arguments) : chosen_format(arguments, {Format::doctest});
    ChosenSettings chosen(arguments, console);

    std::array<std::string, 8> typed;
    std::array<double, 8> n{};
    for (std::size_t i = 0; i < coordinates.size(); ++i) {
        typed[i] = *arguments.text(coordinates[i]);
        n[i] = *arguments.number(coordinates[i]);
    }
    const Pair pair{{{n[0], n[1]}, {n[2], n[3]}}, {{n[4], n[5]}, {n[6], n[7]}}};
    const Settings settings = chosen.over({});
    Step step = compare(pair, settings);
    const std::string remark = step.given == rounded(pair, settings.precision) ? decimal_remark(typed, step) : "";

    if (format == Format::table && !lines) {
        console.write(worked_text(step) + wrapped(remark) + (all ? "\n" : ""));
    } else if (!remark.empty()) {
        console.note(remark);
    }
    if (all) {
        std::vector<Variation> rows = variations(pair, settings);
        if (chosen.function()) rows.insert(rows.begin(), variation_of(step, nullptr));
        write_variations(rows, format, console.sink());
    } else if (lines) {
        add_twin(step, nullptr);
        write_run(runs_of(step, nullptr).run, step, format, console.sink());
    } else if (format == Format::doctest) {
        console.write(as_doctest(step));
    } else if (format != Format::table) {
        write_step(step, format, console.sink());
    }
    return success;
}

}  // namespace

Command pair_command() {
    Options ends;
    for (const char* coordinate : coordinates) ends.push_back(positional(coordinate, ""));
    return {.name = "pair",
            .summary = "Work through one comparison of two segments",
            .details =
                "Line 1 runs from (X1, Y1) to (X2, Y2), and line 2 from (U1, V1) to (U2, V2). Each formula is "
                "shown with its numbers filled in, and the result is checked against exact arithmetic.",
            .examples = {"segstep pair 412 303 427 319 431 298 408 322", "segstep pair 0 -1 0 1 -.5 0 .5 0 --all"},
            .options = {ends,
                        {{"--all", "", "Try every method, precision and order of the ends"},
                         {"--lines", "", "Print the run: each line, and the values it set"},
                         format_flag({Format::doctest})},
                        settings_flags()},
            .run = run_pair};
}

}  // namespace segstep::app

#include <fmt/format.h>

#include <algorithm>

#include "app/commands/commands.hpp"
#include "app/flags.hpp"
#include "core/report/hunt_rows.hpp"
#include "core/text/numbers.hpp"

namespace segstep::app {
namespace {

HuntOptions hunt_options(const Arguments& arguments) {
    HuntOptions options;
    options.seed = arguments.count("--seed").value_or(options.seed);
    options.largest = arguments.number("--largest").value_or(options.largest);
    options.smallest = arguments.number("--smallest").value_or(std::min(options.smallest, options.largest));
    if (!(options.largest > 0 && options.largest <= 1e300)) arguments.refuse("--largest", "above 0 and at most 1e300");
    if (!(options.smallest > 0 && options.smallest <= options.largest))
        arguments.refuse("--smallest", "above 0 and at most --largest");
    return options;
}

int run_hunt(const Arguments& arguments, Console& console) {
    const Format format = chosen_format(arguments, {Format::doctest});
    const std::vector<std::string> allowed = allowed_causes(arguments);
    HuntOptions options = hunt_options(arguments);
    ChosenSettings chosen(arguments, console);
    if (const auto file = arguments.text("FILE")) {
        if (is_source_file(*file)) throw Error("FILE holds more pairs to try; for a function, write --code " + *file);
        const Document document = read_file(*file, read_options(arguments), console.begin("reading"));
        if (!document.note.empty()) console.note(document.name + ": " + document.note);
        options.own_pairs = subject_of(document)->close_pairs(console.begin("searching"));
    }
    const Settings settings = chosen.over({});
    const Hunt found = hunt(settings, options, console.begin("hunting"));
    if (!found.note.empty()) console.note(found.note);
    write_failures(found.failures, *predicate_for(settings), format, console.sink());
    if (found.failures.empty())
        console.note(fmt::format("{} is right on all {} that were tried", method_name(settings),
                                 counted(found.pairs_tried, "pair")));
    const auto is_allowed = [&](const Failure& failure) {
        return std::ranges::count(allowed, name(failure.step.cause)) > 0;
    };
    return std::ranges::all_of(found.failures, is_allowed) ? success : found_faults;
}

}  // namespace

Command hunt_command() {
    Option file = positional("FILE", "Points or a log, whose own pairs are tried too");
    file.required = false;
    return {.name = "hunt",
            .summary = "Find out how a function of yours goes wrong, and where",
            .details =
                "It tries plain pairs, every special shape, near misses, and every size and offset. For each cause "
                "it prints a small failing pair, a twin that the function gets right, and the line at which the two "
                "part. The exit status is 1 unless every cause is allowed.",
            .examples = {"segstep hunt --code collide.py",
                         "segstep hunt trail.csv --code geometry.cpp:crosses --allow collinear"},
            .options = {{file,
                         allow_flag(),
                         {"--smallest", "SIZE", "The smallest pairs to try (1e-6)"},
                         {"--largest", "SIZE", "The largest coordinates to try (1e5)"},
                         {"--seed", "N", "Another seed tries other pairs (1)"},
                         format_flag({Format::doctest})},
                        settings_flags(),
                        read_flags()},
            .run = run_hunt};
}

}  // namespace segstep::app

#include "core/report/pair.hpp"
#include "core/model/pair_geometry.hpp"

#include <fmt/format.h>
#include <array>

#include "app/commands/commands.hpp"
#include "app/flags.hpp"
#include "core/formats/pasted_text.hpp"
#include "core/methods/methods.hpp"
#include "core/model/shape_text.hpp"
#include "core/predicates/predicate.hpp"
#include "core/report/rows.hpp"
#include "core/shape_methods/shape_method.hpp"
#include "core/text/numbers.hpp"

namespace segstep::app {
namespace {

constexpr std::array<const char*, 8> coordinates{"X1", "Y1", "X2", "Y2", "U1", "V1", "U2", "V2"};

struct GivenPair {
    ShapePair shapes;
    std::array<std::string, 8> decimals;  // of two segments, as they were typed
};

GivenPair pair_in_text(const std::string& text, Console& console) {
    const Pasted pasted = read_pasted(text, "the text");
    if (const auto* pair = std::get_if<PastedPair>(&pasted)) return {pair->pair, pair->decimals};
    if (const auto* shapes = std::get_if<ShapePair>(&pasted)) return {*shapes};
    const auto* document = std::get_if<Document>(&pasted);
    if (document == nullptr)
        throw Error("the text names a place, and no pair; for the pairs there, use crossings FILE --near");
    const std::unique_ptr<Subject> subject = subject_of(*document);
    if (subject->has_shapes()) {
        const Log& log = *subject->log();
        if (log.rows.size() == 1) return {log.shapes_of(log.rows.front())};
        throw Error(
            fmt::format("the text holds {}, not one; for all of them, use trace", counted(log.rows.size(), "pair")));
    }
    const std::uint64_t count = subject->has_paths() ? subject->count_paths_and_segments().segments : 0;
    if (count != 2)
        throw Error(fmt::format("the text holds {}, and a pair is two; for all that meet, use crossings",
                                counted(count, "segment")));
    console.note(document->note);
    return {subject->pair(0, 0, 1), {}};
}

GivenPair given_pair(const Arguments& arguments, Console& console) {
    if (const auto text = arguments.text("TEXT")) return pair_in_text(text_or_standard_input(*text), console);
    std::array<std::string, 8> typed;
    std::array<double, 8> n{};
    for (std::size_t i = 0; i < coordinates.size(); ++i) {
        typed[i] = *arguments.text(coordinates[i]);
        n[i] = *arguments.number(coordinates[i]);
    }
    return {pair_from_numbers(n), typed};
}

[[noreturn]] void refuse_method(Method method, const ShapePair& pair) {
    std::vector<std::string_view> fitting;
    for (const Method each : methods_that_take(pair)) fitting.push_back(name(each));
    throw Error(fmt::format("{}, and this is {}: use {}", what_method_takes(method), kinds_text(pair.kinds()),
                            alternatives(fitting)));
}

int run_pair(const Arguments& arguments, Console& console) {
    const bool all = arguments.has("--all"), lines = arguments.has("--lines");
    if (all && lines) throw Error("--lines shows one run, so it cannot go with --all");
    const Format format = all || lines ? chosen_format(arguments) : chosen_format(arguments, {Format::doctest});
    ChosenSettings chosen(arguments, console);

    const auto [pair, typed] = given_pair(arguments, console);
    chosen.look_for_test_of(pair.kinds());
    const Settings settings = chosen.over({});
    if (arguments.has("--method") && !method_takes(settings.method, pair)) refuse_method(settings.method, pair);
    const auto predicate = predicate_for(settings, pair.kinds());
    Step step = predicate->compare(pair, nullptr);
    const bool is_as_typed = pair.segments() && step.given == rounded(*pair.segments(), settings.precision);
    const std::string remark = is_as_typed ? decimal_remark(typed, step) : "";

    if (format == Format::table && !lines) {
        console.write(worked_text(step, *predicate) + wrapped(remark) + (all ? "\n" : ""));
    } else if (!remark.empty()) {
        console.note(remark);
    }
    if (all) {
        std::vector<Variation> rows = variations(pair, settings);
        if (settings.function != nullptr) rows.insert(rows.begin(), variation_of(step, *predicate, nullptr));
        write_variations(rows, format, console.sink());
    } else if (lines) {
        predicate->add_twin(step, nullptr);
        write_run(predicate->runs_of(step, nullptr).run, step, format, console.sink());
    } else if (format == Format::doctest) {
        console.write(as_test(step, *predicate));
    } else if (format != Format::table) {
        write_step(step, *predicate, format, console.sink());
    }
    return success;
}

}  // namespace

Command pair_command() {
    Options ends;
    for (const char* coordinate : coordinates) ends.push_back(positional(coordinate, ""));
    return {
        .name = "pair",
        .summary = "Work through one comparison of two segments or shapes",
        .details =
            "The segment AB runs from (X1, Y1) to (X2, Y2), and CD from (U1, V1) to (U2, V2). Each formula is "
            "shown with its numbers filled in, and the result is checked against exact arithmetic. TEXT is the two "
            "segments as they stand in code or output, or two shapes, and - reads it from standard input. A shape is "
            "point X Y, segment X1 Y1 X2 Y2 (or ray or line), circle X Y R, capsule X1 Y1 X2 Y2 R, box with its least "
            "X Y and its greatest, or triangle, convex or polygon with the X Y of each vertex.",
        .examples = {"segstep pair 412 303 427 319 431 298 408 322", "segstep pair 0 -1 0 1 -.5 0 .5 0 --all",
                     "segstep pair circle 0 0 5 box 4 4 9 9"},
        .options = {ends,
                    {{"--all", "", "Try every method, precision and order of the ends"},
                     {"--lines", "", "Print the run: each line, and the values it set"},
                     format_flag({Format::doctest})},
                    settings_flags()},
        .run = run_pair,
        .sole_argument = "TEXT"};
}

}  // namespace segstep::app

#include "app/flags.hpp"

#include <fmt/format.h>

#include <charconv>

#include "core/formats/input/input.hpp"
#include "core/generator/shape_generator.hpp"
#include "core/judge/severity.hpp"
#include "core/logs/owners.hpp"
#include "core/model/shape_text.hpp"
#include "core/shape_methods/shape_method.hpp"
#include "core/subjects/subject.hpp"
#include "core/text/ascii.hpp"
#include "core/text/numbers.hpp"

namespace segstep::app {
namespace {

std::vector<std::string_view> format_names(const std::vector<Format>& more) {
    std::vector words{name(Format::table), name(Format::csv), name(Format::json)};
    for (const Format format : more) words.push_back(name(format));
    return words;
}

std::optional<double> lifetime(const Arguments& arguments) {
    if (!arguments.has("--lifetime")) return std::nullopt;
    const std::optional<double> ms = parse_number(*arguments.text("--lifetime"));
    if (!ms || !(*ms >= 0)) arguments.refuse("--lifetime", "a number of milliseconds from 0, or inf");
    return ms;
}

// Two lines of any extent are two segments to the code that takes them.
std::optional<Extent> extent_named_by_shapes(const Arguments& arguments, std::size_t which) {
    const std::vector<std::string> words = arguments.list("--shapes");
    const auto is_a_line = [](const std::string& word) { return from_name<Extent>(lowered(word)).has_value(); };
    return words.size() == 2 && std::ranges::all_of(words, is_a_line) ? from_name<Extent>(lowered(words[which]))
                                                                      : std::nullopt;
}

// A method for other shapes is hunted on those that it is best known for, unless others are named.
ShapeKinds kinds_for(Method method, std::optional<ShapeKinds> named) {
    const ShapeMethod* of_shapes = method != Method::exact ? find_shape_method(method) : nullptr;
    const ShapeKinds kinds = named.value_or(of_shapes != nullptr ? of_shapes->example : two_segments);
    if (!method_takes(method, ShapeGenerator(kinds, 1).plain(true)))
        throw Error(fmt::format("{}, and not {}", what_method_takes(method), kinds_text(kinds)));
    return kinds;
}

std::optional<ShapeKinds> only_kinds_in(const Log& log) {
    if (!log.has_shapes || log.rows.empty()) return std::nullopt;
    const ShapeKinds first = log.shapes_of(log.rows[0]).kinds();
    const auto is_alike = [&](const LogRow& row) { return log.shapes_of(row).kinds() == first; };
    return std::ranges::all_of(log.rows, is_alike) ? std::optional(first) : std::nullopt;
}

std::optional<double> not_negative(const Arguments& arguments, const std::string& option) {
    const std::optional<double> value = arguments.number(option);
    if (value && *value < 0) arguments.refuse(option, "a number from 0");
    return value;
}

}  // namespace

std::optional<ShapeKinds> chosen_kinds(const Arguments& arguments) {
    if (!arguments.has("--shapes")) return std::nullopt;
    const std::vector<std::string> words = arguments.list("--shapes");
    if (words.size() != 2) arguments.refuse("--shapes", "two kinds of shape, such as circle,box");
    const ShapeKinds kinds{kind_named(words[0]), kind_named(words[1])};
    return extent_named_by_shapes(arguments, 0) && extent_named_by_shapes(arguments, 1) ? two_segments : kinds;
}

Option file_argument() {
    return positional("FILE", "Points, a map, code or a log; - is standard input");
}

Options settings_flags() {
    constexpr std::string_view group = "Settings";
    return {
        {"--method", "NAME", alternatives(names(Method{})), group},
        {"--code", "FILE[:NAME]", fmt::format("Your {} function instead", language_names()), group},
        {"--call", "EXPR", "With --code: the call, over x1 y1 x2 y2 u1 v1 u2 v2, or the lists a and b", group},
        {"--shapes", "A,B", "The two kinds of shape that it takes, such as circle,box", group},
        {"--cflags", "FLAGS", "With --code: for the compiler", group},
        {"--exec", "COMMAND", "Your program instead: 8 numbers in, 0 or 1 out", group},
        {"--precision", "NAME", "f64 for doubles (default), or f32 for floats", group},
        {"--nudge", "D", "How far nudge moves an end (1/1024 of the length)", group},
        {"--touch", "WORD", "What is right at a touch: hit (default), miss or either", group},
        {"--line1", "WORD", "What AB is: segment (default), ray or line", group},
        {"--line2", "WORD", "The same for CD", group},
        {"--mode", "NAME", "trail (default with times) or pairs", group},
        {"--search", "NAME", "Which pairs: all (default), " + alternatives(names(Search{}).subspan(1)), group},
        {"--cell", "SIZE", "The side of the grid's cells", group},
        {"--lifetime", "MS", "How long a trail's segment lives (2000), or inf", group},
        {"--min-area", "A", "The smallest loop that a hit closes (0)", group},
    };
}

std::function<void(Settings&)> settings_overrides(const Arguments& arguments) {
    if (arguments.has("--search") && arguments.choice<Mode>("--mode") == Mode::trail)
        throw Error("--search chooses the pairs of --mode pairs; a trail has its own");
    if (arguments.number("--cell").value_or(1) <= 0) arguments.refuse("--cell", "a number above 0");
    // Read now, so that a bad flag is refused before a large file is.
    return
        [method = arguments.choice<Method>("--method"), precision = arguments.choice<Precision>("--precision"),
         mode = arguments.choice<Mode>("--mode"), search = arguments.choice<Search>("--search"),
         cell = arguments.number("--cell"), touch = arguments.choice<Touch>("--touch"),
         line1 = arguments.has("--line1") ? arguments.choice<Extent>("--line1") : extent_named_by_shapes(arguments, 0),
         line2 = arguments.has("--line2") ? arguments.choice<Extent>("--line2") : extent_named_by_shapes(arguments, 1),
         nudge = not_negative(arguments, "--nudge"), lifetime_ms = lifetime(arguments),
         min_area = not_negative(arguments, "--min-area")](Settings& settings) {
            settings.method = method.value_or(settings.method);
            settings.precision = precision.value_or(settings.precision);
            settings.mode = mode.value_or(search ? Mode::pairs : settings.mode);
            settings.search = search.value_or(settings.search);
            if (cell) settings.cell = cell;
            settings.touch = touch.value_or(settings.touch);
            settings.touch_of_areas = touch.value_or(settings.touch_of_areas);
            settings.lifetime_ms = lifetime_ms.value_or(settings.lifetime_ms);
            settings.min_area = min_area.value_or(settings.min_area);
            settings.line1 = line1.value_or(settings.line1);
            settings.line2 = line2.value_or(settings.line2);
            if (nudge) settings.nudge = nudge;
        };
}

std::optional<CodeRequest> code_request(const Arguments& arguments) {
    if (arguments.has("--method") + arguments.has("--code") + arguments.has("--exec") > 1)
        throw Error("give only one of --method, --code and --exec");
    if (!arguments.has("--code") && (arguments.has("--call") || arguments.has("--cflags")))
        throw Error("--call and --cflags go with --code");
    if (arguments.text("--exec") == "") arguments.refuse("--exec", "a command");
    if (arguments.has("--exec"))
        return CodeRequest{.command = *arguments.text("--exec"), .shapes = chosen_kinds(arguments)};
    if (!arguments.has("--code")) return std::nullopt;
    CodeRequest request = request_for(*arguments.text("--code"));
    request.call = arguments.text("--call").value_or("");
    request.cflags = arguments.text("--cflags").value_or("");
    request.shapes = chosen_kinds(arguments);
    return request;
}

ChosenSettings::ChosenSettings(const Arguments& arguments, Console& console)
    : console_(console),
      overrides_(settings_overrides(arguments)),
      request_(code_request(arguments)),
      has_precision_(arguments.has("--precision")) {}

std::string with_advice(const UnclearCall& error, const CodeRequest& request) {
    if (!request.name.empty() && error.problem().find(request.name) != std::string::npos && !request.shapes)
        return fmt::format("{}: {}\nGive its kinds of shape with --shapes, or write the call with --call.",
                           request.file.string(), error.what());
    return fmt::format("{}: {}\nName a function with --code FILE:NAME, or write the call with --call.",
                       request.file.string(), error.what());
}

void ChosenSettings::introduce(const Function& function) {
    console_.note(function.facts().note);
    if (has_precision_ && !function.facts().numbers.name.empty())
        console_.note("--precision changes nothing here: the function's types give it");
}

const std::shared_ptr<const Function>& ChosenSettings::function() try {
    if (function_ || !request_) return function_;
    function_ = load_function(*request_, nullptr);
    introduce(*function_);
    return function_;
} catch (const UnclearCall& error) {
    throw Error(with_advice(error, *request_));
}

Settings ChosenSettings::over(Settings settings) {
    overrides_(settings);
    return with_function(settings, function().get());
}

Options hunt_flags() {
    return {{"--smallest", "SIZE", "The smallest pairs to try (1e-6)"},
            {"--largest", "SIZE", "The largest coordinates to try (1e5)"},
            {"--seed", "N", "Another seed tries other pairs (1)"}};
}

HuntOptions hunt_options(const Arguments& arguments) {
    HuntOptions options;
    options.kinds = arguments.has("--method")
                        ? kinds_for(*arguments.choice<Method>("--method"), chosen_kinds(arguments))
                        : chosen_kinds(arguments).value_or(two_segments);
    options.seed = arguments.count("--seed").value_or(options.seed);
    options.largest = arguments.number("--largest");
    const double largest = options.largest.value_or(PairLimits().largest);
    options.smallest = arguments.number("--smallest").value_or(std::min(options.smallest, largest));
    if (!(largest > 0 && largest <= 1e300)) arguments.refuse("--largest", "above 0 and at most 1e300");
    if (!(options.smallest > 0 && options.smallest <= largest))
        arguments.refuse("--smallest", "above 0 and at most --largest");
    return options;
}

Option allow_flag() {
    return {"--allow", "A,B,...", "Causes and severities that leave the exit status 0"};
}

std::vector<std::string> allowed_causes(const Arguments& arguments, const std::vector<std::string_view>& more) {
    std::vector<std::string_view> words(names(Cause{}).begin() + 1, names(Cause{}).end());
    std::ranges::copy(names(Severity{}), std::back_inserter(words));
    words.insert(words.end(), more.begin(), more.end());
    std::vector<std::string> allowed = arguments.list("--allow");
    for (const std::string& word : allowed) {
        if (std::ranges::count(words, word) == 0) arguments.refuse("--allow", "a list from " + alternatives(words));
    }
    return allowed;
}

void refuse_empty_log(const Document& document) {
    if (document.log && document.log->frames.empty())
        throw Error(document.name + " has no row, so there is nothing to check");
}

void refuse_empty_layers(const Document& document) {
    if (!document.log) return;
    const Log& log = *document.log;
    const std::vector<TextIndex> empty = empty_layers(log);
    if (empty.empty()) return;
    std::string layers;
    for (const TextIndex layer : std::span(log.layers).first(std::min<std::size_t>(log.layers.size(), 12)))
        layers += (layers.empty() ? " Its layers include " : ", ") + in_quotes(log.texts[layer]);
    throw Error(
        fmt::format("{} has no path in the layer {}, so nothing would be checked against it.{}\nCorrect the name, or "
                    "give --allow empty-layer if the layer is meant to be empty.",
                    document.name, in_quotes(log.texts[empty[0]]), layers.empty() ? "" : layers + '.'));
}

Options read_flags() {
    constexpr std::string_view group = "Reading the file";
    return {
        {"--x", "COLUMN", "The x column, by name or by number from 1", group},
        {"--y", "COLUMN", "The y column", group},
        {"--t", "COLUMN", "The time column, or none", group},
        {"--time-unit", "UNIT", alternatives(names(TimeUnit{})), group},
        {"--path", "N", "Keep one path, as if the file held nothing else", group},
        {"--as", "SHAPE", "What the points make: path, ring or segments", group},
        {"--id", "FIELD", "The property or column that names a feature", group},
    };
}

ReadOptions read_options(const Arguments& arguments) {
    ReadOptions options;
    options.x = arguments.text("--x").value_or("");
    options.y = arguments.text("--y").value_or("");
    options.t = arguments.text("--t").value_or("");
    options.time_unit = arguments.choice<TimeUnit>("--time-unit");
    options.path = arguments.index<PathIndex>("--path");
    options.shape = arguments.choice<PathShape>("--as");
    options.id = arguments.text("--id").value_or("");
    return options;
}

std::string text_or_standard_input(const std::string& argument) {
    if (argument != "-") return argument;
    Input input(argument, nullptr);
    input.read_all();
    return std::string(input.rest());
}

Option format_flag(const std::vector<Format>& more) {
    return {"--format", "NAME", alternatives(format_names(more))};
}

Format chosen_format(const Arguments& arguments, const std::vector<Format>& more) {
    if (!arguments.has("--format")) return Format::table;
    const std::vector<std::string_view> words = format_names(more);
    return *from_name<Format>(words[arguments.position("--format", words)]);
}

Opened open_document(const Arguments& arguments, Console& console, const std::string& argument) {
    ChosenSettings chosen(arguments, console);
    const ReadOptions options = read_options(arguments);
    Document document = read_file(*arguments.text(argument), options, console.begin("reading"));
    if (!document.note.empty()) console.note(document.name + ": " + document.note);
    const std::unique_ptr<Subject> subject = subject_of(document);
    if (!subject->has_shapes()) chosen.look_for_test_of(two_segments);
    if (const auto kinds = document.log && code_request(arguments) ? only_kinds_in(*document.log) : std::nullopt)
        chosen.look_for_test_of(*kinds);
    if (!subject->may_hold_rays() && (arguments.has("--line1") || arguments.has("--line2")))
        console.note("--line1 and --line2 apply to single pairs and to logs: a path is made of segments");
    if (subject->holds_verdicts() && !chosen.function()) {
        if (arguments.has("--method"))
            console.note("--method changes nothing here: a log's own verdicts are the ones judged");
        if (arguments.has("--precision"))
            console.note("--precision changes nothing here: each row of a log gives its own precision");
    }
    document.settings = chosen.over(document.settings);
    if (arguments.has("--method")) require_method_fits(document.settings.method, document);
    if (subject->chooses_its_pairs() && arguments.has("--search"))
        console.note("--search changes nothing here: a log has its own pairs");
    if (arguments.has("--cell") && document.settings.search != Search::grid)
        console.note("--cell changes nothing without --search grid");
    return {std::move(document), chosen.function()};
}

std::optional<std::filesystem::path> chosen_output(const Arguments& arguments, const std::string& option) {
    const std::optional<std::string> output = arguments.text(option);
    if (!output || output == "-") return output;
    const auto code = code_request(arguments);
    if (would_replace(*output, arguments.text("FILE").value_or("")) || (code && would_replace(*output, code->file)))
        throw Error(fmt::format("{} is also the input, and would be lost: give {} another name", *output, option));
    return output;
}

std::optional<ui::Px> chosen_size(const Arguments& arguments) {
    const std::optional<std::string> text = arguments.text("--size");
    if (!text) return std::nullopt;
    if (const auto size = ui::parse_size(*text)) return size;
    arguments.refuse("--size", ui::what_a_size_is_like());
}

}  // namespace segstep::app

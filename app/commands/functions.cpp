#include <fmt/format.h>
#include "app/commands/commands.hpp"
#include "app/flags.hpp"
#include "core/report/rows.hpp"

namespace segstep::app {
namespace {

int run_functions(const Arguments& arguments, Console& console) {
    using enum Column::Style;
    const Format format = chosen_format(arguments);
    CodeRequest request = request_for(*arguments.text("FILE"));
    request.cflags = arguments.text("--cflags").value_or("");
    request.shapes = chosen_kinds(arguments);
    const std::vector<CallChoice> tests = list_tests(request, nullptr);
    const bool is_table = format == Format::table;
    // A call is long, so a table has it last.
    RowWriter rows(is_table ? std::vector<Column>{{"name", text}, {"line"}, {"shapes", text}, {"fit"}, {"call", text}}
                            : std::vector<Column>{{"name"}, {"line"}, {"shapes"}, {"call"}, {"fit"}},
                   format, console.sink());
    for (const CallChoice& test : tests) {
        const std::string_view first = name(test.kinds[0]), second = name(test.kinds[1]);
        const Value shapes = format == Format::json ? Value(JsonText{fmt::format(R"(["{}","{}"])", first, second)})
                                                    : text_of(fmt::format("{} {}", first, second));
        Row row{text_of(test.function), test.line > 0 ? Value(std::uint64_t{test.line}) : Value(), shapes,
                text_of(test.call), test.fit};
        if (is_table) std::swap(row[3], row[4]);
        rows.write(row);
    }
    rows.finish();
    return success;
}

}  // namespace

Command functions_command() {
    return {.name = "functions",
            .summary = "List the collision tests in a source file",
            .details =
                "segstep tries each plausible call on plain pairs. The fit is the share of those that the call gets "
                "right. A function has more than one row if the call is not clear.",
            .examples = {"segstep functions geometry.js", "segstep functions walls.cpp:Wall::cuts --format json"},
            .options = {{positional("FILE", "A source file, or FILE:NAME for one of its functions"),
                         {"--shapes", "A,B", "Only tests of these two kinds of shape, such as circle,box"},
                         {"--cflags", "FLAGS", "Shell words for the compiler of C, C++, C# or Java"},
                         format_flag()}},
            .run = run_functions};
}

}  // namespace segstep::app

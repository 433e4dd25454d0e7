#include "app/commands/commands.hpp"
#include "app/flags.hpp"
#include "core/code/code.hpp"
#include "core/predicates/predicate.hpp"
#include "core/report/verdict_log.hpp"
#include "core/text/ascii.hpp"
#include "ui/features/sharing/page/page_file.hpp"

namespace segstep::app {
namespace {

int run_share(const Arguments& arguments, Console& console) {
    const std::filesystem::path output = *chosen_output(arguments, "--output");
    if (output != "-" && !is_one_of(output.extension().string(), {".html", ".htm"}))
        arguments.refuse("--output", "a name that ends in .html");
    const auto step = arguments.index<StepIndex>("--step");
    const std::optional<CodeRequest> request = code_request(arguments);
    if (arguments.has("--with-source") && !(request && runs_in_a_page(request->file)))
        throw Error("--with-source needs --code with JavaScript or TypeScript, since a page can run no other language");
    std::string page = ui::built_page();
    Opened opened = open_document(arguments, console);
    if (step) opened.step = step;

    ui::Shared shared{opened};
    if (arguments.has("--with-source")) shared.source = source_for_page(*request, *opened.settings.function);
    if (!predicate_for(opened.settings)->answers_at_once()) {
        const Trace trace(opened, console.begin("tracing"));
        shared.document = verdicts_as_log(opened, trace, console.begin("auditing"));
    }
    page = ui::page_with(std::move(page), shared, console.begin("tracing"));
    output == "-" ? console.write(page) : write_file(output, page);
    return success;
}

}  // namespace

Command share_command() {
    return {
        .name = "share",
        .summary = "Write a page that shows a file in any browser",
        .details =
            "The page is the window in one file, with the points, settings, step and bookmarks inside. With "
            "--code it holds the verdicts as a log, and not the source unless you ask. It fills the page that ./run "
            "web builds, or the one that SEGSTEP_PAGE names.",
        .examples = {"segstep share trail.csv --step 120 -o finding.html"},
        .options = {{file_argument(),
                     {.name = "-o,--output", .value = "OUT.html", .help = "The file to write, or -", .required = true},
                     {"--step", "N", "The step to open at"},
                     {"--with-source", "", "Put the function's source in too, to be read, run and mended there"}},
                    settings_flags(),
                    read_flags()},
        .run = run_share};
}

}  // namespace segstep::app

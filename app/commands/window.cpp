#include "app/window/window.hpp"

#include "app/commands/commands.hpp"
#include "app/flags.hpp"
#include "core/system/desktop.hpp"

namespace segstep::app {
namespace {

int run_window(const Arguments& arguments, Console& console) {
    const bool has_no_console = leave_own_console();
    // A step or a picture is of the function's own trace. Otherwise the window opens first, and loads the function.
    const bool needs_answers = arguments.has("--step") || arguments.has("--screenshot");
    ChosenSettings chosen(arguments, console);
    const WindowRequest request{.file = arguments.text("FILE"),
                                .read_options = read_options(arguments),
                                .override_settings = settings_overrides(arguments),
                                .step = arguments.index<StepIndex>("--step"),
                                .screenshot = chosen_output(arguments, "--screenshot"),
                                .size = chosen_size(arguments),
                                .code = code_request(arguments),
                                .function = needs_answers ? chosen.function() : nullptr,
                                .keep_open = arguments.has("--keep-open") || has_no_console,
                                .names_method = arguments.has("--method")};
#if SEGSTEP_GUI
    return open_window(request, console);
#else
    throw Error("this build has no window; see segstep --help for the commands");
#endif
}

}  // namespace

Command window_command() {
    Option file = file_argument();
    file.required = false;
    return {.summary = "segstep: a time-travel debugger for 2D segment intersection",
            .details =
                "With no command, segstep opens its window on FILE, or on a sample. Each command has a --help "
                "of its own.",
            .examples = {"segstep trail.csv --step 120", "segstep pair 412 303 427 319 431 298 408 322",
                         "segstep check trail.csv --method slope"},
            .options = {{file,
                         {"--step", "N", "Open at this step"},
                         {"--screenshot", "OUT.png", "Save one frame and exit"},
                         {"--keep-open", "", "Show a bad file's error in the window, and go on"},
                         {"--size", "WxH", "The window's size in pixels"}},
                        settings_flags(),
                        read_flags()},
            .run = run_window};
}

}  // namespace segstep::app

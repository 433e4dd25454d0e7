#include "app/window/window.hpp"

#include <fmt/core.h>

#include <charconv>

#include "app/commands/commands.hpp"
#include "app/flags.hpp"

namespace segstep::app {
namespace {

constexpr int smallest_side = 200;
constexpr int largest_side = 8192;

std::optional<int> parse_side(std::string_view text) {
    int side = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), side);
    if (end != text.data() + text.size() || side < smallest_side || side > largest_side) return std::nullopt;
    return side;
}

std::optional<WindowSize> chosen_size(const Arguments& arguments) {
    const std::optional<std::string> text = arguments.text("--size");
    if (!text) return std::nullopt;
    if (const std::size_t x = text->find_first_of("xX"); x != std::string::npos) {
        const auto width = parse_side(text->substr(0, x)), height = parse_side(text->substr(x + 1));
        if (width && height) return WindowSize{*width, *height};
    }
    arguments.refuse("--size", fmt::format("like 1280x720, with sides from {} to {}", smallest_side, largest_side));
}

int run(const Arguments& arguments, Console&) {
    const WindowRequest request{.file = arguments.text("FILE"),
                                .read_options = read_options(arguments),
                                .override_settings = settings_overrides(arguments),
                                .step = arguments.index<StepIndex>("--step"),
                                .screenshot = arguments.text("--screenshot"),
                                .size = chosen_size(arguments)};
#if SEGSTEP_GUI
    return open_window(request);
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
                         {"--size", "WxH", "The window's size in pixels"}},
                        settings_flags(),
                        read_flags()},
            .run = run};
}

}  // namespace segstep::app

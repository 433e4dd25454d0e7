#include "app/window/window.hpp"

#include "app/window/glfw_window.hpp"
#include "app/window/system_file_dialog.hpp"
#include "core/model/shape_edits.hpp"
#include "core/shape_methods/shape_method.hpp"
#include "ui/features/functions/users_code.hpp"
#include "ui/features/playground/playground.hpp"
#include "ui/features/samples/samples.hpp"
#include "ui/picture/image_files.hpp"
#include "ui/shell/files/keeping.hpp"
#include "ui/shell/files/opening.hpp"
#include "ui/shell/navigation.hpp"

namespace segstep::app {
namespace {

using namespace ui;

// A bad file is an error before any window opens. The window itself asks about columns, and waits for an empty log.
void open_first_document(Debugger& debugger, const WindowRequest& request, Console& console) {
    open_welcome(debugger);
    if (!request.file) {
        Settings settings = debugger.workspace->document().settings;
        request.override_settings(settings);
        const ShapeKinds kinds = request.function                      ? request.function->facts().kinds
                                 : takes_two_segments(settings.method) ? two_segments
                                                                       : find_shape_method(settings.method)->example;
        debugger.workspace->set_settings(
            with_function(settings, kinds == two_segments ? request.function.get() : nullptr));
        if (kinds != two_segments)
            open_playground(debugger, example_pair(kinds), with_function(settings, request.function.get()));
        settle(debugger);
        const Trace& trace = debugger.workspace->trace();
        if (request.step) go_to(debugger, at_step(trace, trace.step(*request.step).index));
        return;
    }
    const auto adjust = [flags = request.override_settings, function = request.function](Settings& settings) {
        flags(settings);
        settings = with_function(settings, function.get());
    };
    const OpenRequest file{*request.file, request.read_options, adjust, request.step};
    const bool can_ask = !request.screenshot && std::filesystem::is_regular_file(file.file);
    if (can_ask && std::filesystem::is_empty(file.file)) return open_file(debugger, file);
    try {
        prepare_file(file, console.begin("opening"))(debugger);
        console.end();
        const Document& document = debugger.workspace->document();
        if (request.names_method) require_method_fits(document.settings.method, document);
    } catch (const AmbiguousColumns&) {
        if (!can_ask) throw;
        console.end();
        open_file(debugger, file);
    } catch (const Error& error) {
        const bool is_code = is_source_file(file.file) && std::filesystem::exists(file.file);
        const std::string advice = is_code ? ". To test a function of it, use File > Open function, or --code" : "";
        if (!request.keep_open) throw Error(error.what() + advice);
        console.end();
        refuse_file(debugger, file, is_code ? Error(error.what() + advice) : error);
    }
}

// The first frames lay the panes out and ask for what the background has to work out.
void save_screenshot(GlfwWindow& window, Debugger& debugger, const std::filesystem::path& file) {
    for (int frame = 0; frame < 4; ++frame) {
        settle(debugger);
        window.screen().invalidate();
        window.paint();
    }
    write_file(file, as_png(window.pixels()));
}

}  // namespace

int open_window(const WindowRequest& request, Console& console) {
    const std::filesystem::path preferences_file = config_folder() / "preferences";
    Debugger debugger;
    Preferences& preferences = debugger.preferences;
    preferences = read_preferences(preferences_file);
    Preferences written = preferences;
    open_first_document(debugger, request, console);
    if (request.function)
        take_function(debugger, *request.code, request.function);
    else if (request.code)
        open_function(debugger, *request.code);

    const Px size = request.size.value_or(Px{preferences.window_width, preferences.window_height});
    GlfwWindow window(debugger, size, request.size.has_value(), !request.screenshot);
    if (request.screenshot) {
        save_screenshot(window, debugger, *request.screenshot);
        return 0;
    }

    debugger.host.autosave_folder = state_folder();
    debugger.host.choose_file = [&debugger](const FileDialog& dialog) { choose_with_system_dialog(debugger, dialog); };
    offer_autosave(debugger);
    Px last_size = window.size();
    while (!debugger.host.quitting) {
        if (window.paint()) window.present();
        end_abandoned_system_dialog(debugger);
        window.set_full_screen(debugger.display.presenting);
        if (std::exchange(last_size, window.size()) != window.size() && !debugger.display.presenting) {
            preferences.window_width = std::round(last_size.x / window.monitor_scale());
            preferences.window_height = std::round(last_size.y / window.monitor_scale());
        }
        // Written once a change has come to rest, so that they also outlast a window that is killed.
        const bool at_rest = debugger.host.quitting || window.screen().ms_until_update(debugger.host.now_ms) > 0;
        if (at_rest && std::exchange(written, preferences) != preferences) {
            attempt(debugger, [&](Debugger&) { write_preferences(preferences_file, preferences); });
        }
        if (!debugger.host.quitting) window.wait();
    }
    return 0;
}

}  // namespace segstep::app

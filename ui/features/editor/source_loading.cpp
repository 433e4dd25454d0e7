// Makes the text of the editor the method, soon after each change.
#include <fmt/format.h>

#include "core/code/calls/identifiers.hpp"
#include "core/code/pasted_source.hpp"
#include "core/source/patch.hpp"
#include "core/subjects/subject.hpp"
#include "core/text/ascii.hpp"
#include "ui/features/editor/editor.hpp"
#include "ui/features/functions/fixes.hpp"
#include "ui/features/functions/users_code.hpp"
#include "ui/features/playground/playground.hpp"

namespace segstep::ui {
namespace {

using Change = Editor::Change;

constexpr double pause_in_typing_ms = 300;

// Loads one text, in the background.
struct SourceLoader {
    std::string text;
    std::vector<std::filesystem::path> files;  // that hold it, one for each language that it may be in
    CodeRequest request;
    ShapeKinds kinds;                        // that are preferred
    std::shared_ptr<const Function> before;  // of which this is a small edit

    [[nodiscard]] bool gave_new_version(const OneOfSeveral& loaded) const {
        return before && before->facts().kinds == loaded.function->facts().kinds;
    }

    // An edit may break a function so badly that it is no longer found. It is then called as it was before.
    OneOfSeveral load_file(Progress* progress) {
        if (!request.call.empty()) return {load_function(request, progress)};
        const bool is_still_there =
            !request.name.empty() && std::ranges::count(identifiers_in(text), last_identifier(request.name)) > 0;
        OneOfSeveral loaded;
        try {
            loaded = load_preferred({.file = request.file, .shapes = request.shapes}, request.name, kinds, progress);
        } catch (const NoFittingCall&) {
            if (!is_still_there) throw;
        }
        if (is_still_there && std::ranges::count(loaded.names, request.name) == 0) {
            loaded.function =
                before ? load_again(request, before->facts(), progress) : load_function(request, progress);
            loaded.names.push_back(request.name);
        }
        request.name = loaded.function->facts().short_name;
        return loaded;
    }

    // Of several syntax errors, the latest is from the language that was meant.
    std::variant<OneOfSeveral, LoadProblem> load(Progress* progress) {
        SourceRemark latest;
        for (const std::filesystem::path& file : files) {
            request.file = file;
            try {
                return load_file(progress);
            } catch (const SyntaxError& error) {
                if (std::pair(error.remark().line, error.remark().column) > std::pair(latest.line, latest.column))
                    latest = error.remark();
            } catch (const UnclearCall& error) {
                return LoadProblem{error.problem(),
                                   {},
                                   function_dialog(request, error.problem(), error.choices(), true),
                                   !error.choices().empty()};
            } catch (const NoFittingCall& error) {
                return LoadProblem{error.what(), {}, function_dialog(request, error.what(), {}, true)};
            } catch (const Error& error) {
                return LoadProblem{error.what()};
            }
        }
        if (const std::string_view language = other_language_of(text); !language.empty()) {
            return LoadProblem{
                fmt::format("This looks like {}, and a page runs only JavaScript and TypeScript. The desktop program "
                            "of segstep can test it.",
                            language)};
        }
        return LoadProblem{fmt::format("Line {}: {}", latest.line, latest.words), latest};
    }
};

// A new function is put to the trail behind the playground too.
void take_loaded(Debugger& debugger, const SourceLoader& loader, const OneOfSeveral& loaded, const std::string& news) {
    Editor& editor = debugger.states.to_change<Editor>();
    editor.loaded_text = loader.text;
    editor.tests = loaded.names;
    editor.problem.reset();
    editor.awaiting_hunt = std::max(editor.awaiting_hunt, std::exchange(editor.change, Change::none));
    if (loader.gave_new_version(loaded)) {
        debugger.states.to_change<UsersCode>().request = loader.request;
        return take_new_version(debugger, loaded.function, news);
    }
    take_function(debugger, loader.request, loaded.function);
    editor.choices_seen = debugger.states.of<UsersCode>().functions_taken;
    if (loaded.names.size() > 1)
        tell(debugger, fmt::format("This is about {} alone. Choose the other tests above the editor.",
                                   loaded.function->facts().short_name));
    Workspace& main = main_workspace(debugger);
    if (debugger.set_aside && can_be_put_to(*loaded.function, main) && !main.trace().subject().holds_verdicts())
        main.set_settings(with_function(main.document().settings, loaded.function.get()));
}

// The last good version stays while it is being edited. What another function did says nothing of a new one.
void take_problem(Debugger& debugger, const LoadProblem& problem) {
    Editor& editor = debugger.states.to_change<Editor>();
    editor.problem = problem;
    debugger.states.to_change<UsersCode>().problem = problem.words;
    if (editor.change == Change::replaced) drop_function(debugger);
}

std::vector<std::filesystem::path> files_for(const Editor& editor) {
    const std::string name = editor.request.file.string();
    if (runs_in_a_page(name)) return {*editor.folder / name};
    if (trimmed(editor.text).starts_with('<')) return {*editor.folder / "function.html"};
    return {*editor.folder / "function.js", *editor.folder / "function.ts", *editor.folder / "function.tsx"};
}

void start_loading(Debugger& debugger) {
    Editor& editor = debugger.states.to_change<Editor>();
    const UsersCode& code = debugger.states.of<UsersCode>();
    editor.is_due = false;
    const bool is_edit = editor.change == Change::edited && code.function;
    SourceLoader loader{editor.text, files_for(editor), is_edit ? code.request : editor.request,
                        kinds_in_hand(*debugger.workspace).value_or(two_segments), is_edit ? code.function : nullptr};
    loading_job(debugger).start(
        "Loading your function",
        [&debugger, loader, compare = comparison_with_loaded(debugger)](Progress* progress) mutable -> Job::Delivery {
            const auto result = loader.load(progress);
            if (const auto* problem = std::get_if<LoadProblem>(&result))
                return [&debugger, problem = *problem] { take_problem(debugger, problem); };
            const OneOfSeveral loaded = std::get<OneOfSeveral>(result);
            const std::string news = fmt::format(
                "Ran your change{}.", loader.gave_new_version(loaded) ? compare(*loaded.function, progress) : "");
            return [&debugger, loader, loaded, news] { take_loaded(debugger, loader, loaded, news); };
        });
}

// The user's own pair or file is left on screen, unless a new function gets all of it right.
void show_gravest_problem(Debugger& debugger, const Hunt& hunt, Change change) {
    const Workspace& workspace = *debugger.workspace;
    if (!has_serious_failure(hunt) || debugger.pointer.drag.move || debugger.pointer.stroke.recording) return;
    const bool is_pair = workspace.origin() == Origin::pair, is_all_right = workspace.analysis().wrong().empty();
    const bool is_wanted = change == Change::replaced ? is_pair || workspace.origin() == Origin::sample || is_all_right
                                                      : is_pair && is_all_right && !workspace.history().can_undo();
    if (!is_wanted) return;
    const auto notice = debugger.display.notice;
    open_playground(debugger, hunt.failures.front().step.pair(), hunt.failures.front().step.settings);
    debugger.display.notice = notice;
}

}  // namespace

// The files are written at once, so that a fix for the text before cannot be applied to them.
void load_source_soon(Debugger& debugger, Change change) {
    Editor& editor = debugger.states.to_change<Editor>();
    loading_job(debugger).cancel();
    debugger.states.to_change<Fixes>().applied.reset();
    editor.change = std::max(editor.change, change);
    editor.is_due = editor.may_run;
    editor.paused_since_ms.reset();
    if (!editor.folder) editor.folder = std::make_shared<WorkFolder>(cache_folder());
    for (const std::filesystem::path& file : files_for(editor)) write_scratch_file(file, editor.text);
    if (editor.is_due && change == Change::replaced) start_loading(debugger);
}

bool follow_editor(Debugger& debugger) {
    Editor& editor = debugger.states.to_change<Editor>();
    const UsersCode& code = debugger.states.of<UsersCode>();
    if (editor.texts_given == 0) return false;
    if (std::exchange(editor.writes_seen, code.fixes_written) != code.fixes_written) {
        take_mended_source(debugger, bytes_of_file(code.request.file));
        return true;
    }
    if (std::exchange(editor.choices_seen, code.functions_taken) != code.functions_taken) {
        editor.problem.reset();  // the call was chosen in the dialog
        editor.loaded_text = editor.text;
        editor.change = Change::none;
        editor.awaiting_hunt = Change::replaced;
        return true;
    }
    if (editor.is_due) {
        if (!editor.paused_since_ms) editor.paused_since_ms = debugger.host.now_ms;
        if (debugger.host.now_ms >= *editor.paused_since_ms + pause_in_typing_ms) start_loading(debugger);
        return true;
    }
    if (editor.awaiting_hunt == Change::none || !code.hunt || activity(debugger) ||
        debugger.workspace->analysis().busy())
        return false;
    show_gravest_problem(debugger, *code.hunt, std::exchange(editor.awaiting_hunt, Change::none));
    return true;
}

}  // namespace segstep::ui

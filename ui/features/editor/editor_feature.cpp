// The editor of a page: its place on the screen, its commands, and the ways in which source comes to it.
#include <fmt/format.h>

#include "core/code/pasted_source.hpp"
#include "core/formats/pasted_text.hpp"
#include "core/source/patch.hpp"
#include "core/text/ascii.hpp"
#include "ui/features/editor/editor.hpp"
#include "ui/features/functions/users_code.hpp"
#include "ui/panels/layout.hpp"
#include "ui/shell/feature.hpp"
#include "ui/shell/files/saving.hpp"
#include "ui/widgets/widgets.hpp"

namespace segstep::ui {
namespace {

bool is_editor_open(const Debugger& debugger) {
    return debugger.states.of<Editor>().is_open;
}

void download_source(Debugger& debugger) {
    const FileAction write = [](Debugger& d, const std::filesystem::path& file) {
        write_file(file, d.states.of<Editor>().text);
        d.states.to_change<Editor>().downloaded_text = d.states.of<Editor>().text;
        tell_written(d, file);
    };
    choose_file(debugger, {"Download the source", name_of_source(debugger), write});
}

void show_example(Debugger& debugger, std::size_t number) {
    const Editor& editor = debugger.states.of<Editor>();
    const Action replace = with(give_source, std::string(source_examples()[number].text), "");
    if (editor.example() || editor.text == editor.downloaded_text || trimmed(editor.text).empty() ||
        !editor.autosave.exists())
        return replace(debugger);
    const Action download_first = [replace](Debugger& d) {
        download_source(d);
        replace(d);
    };
    open_dialog(debugger, QuestionDialog{"Replace your source?",
                                         "The example takes its place in the editor.",
                                         {{"Download it first", "As a file", download_first},
                                          {"Replace it", "Undo in the editor brings it back", replace}}});
}

// clang-format off
std::vector<Command> editor_commands() {
    return {
        {Group::tools, "Test your function", "", "Paste JavaScript or TypeScript, and see its fault and its fix", open_editor,
         [](const Debugger& d) { return d.host.has_editor && !is_editor_open(d); }},
        {Group::tools, "Close the editor", "", "Its text is kept", [](Debugger& d) { d.states.to_change<Editor>().is_open = false; }, is_editor_open},
        {Group::saving, "Download the source", "", "The text of the editor, as a file", download_source, is_editor_open},
        {Group::lines, "Run the source", "Ctrl+Enter", "It runs in this page, and can reach neither the network nor your files", run_source,
         [](const Debugger& d) { return is_editor_open(d) && !d.states.of<Editor>().may_run; }, [](const Debugger&) { return true; }},
    };
}
// clang-format on

void example_choice(Frame& frame, std::optional<std::size_t> current) {
    std::vector<std::string_view> titles{"Examples"}, notes{""};
    for (const SourceExample& example : source_examples()) {
        titles.push_back(example.title);
        notes.push_back(example.note);
    }
    const auto chosen =
        choice(frame, "Examples", titles, current ? *current + 1 : 0, "A function with a common fault", notes);
    if (chosen > 0U) frame.issue(with(show_example, *chosen - 1));
}

void test_choice(Frame& frame, const std::vector<std::string>& tests, const std::string& in_use) {
    const auto current = static_cast<std::size_t>(std::ranges::find(tests, in_use) - tests.begin());
    if (tests.size() < 2 || current == tests.size()) return;
    const std::vector<std::string_view> names(tests.begin(), tests.end());
    control_label(frame, fmt::format("Testing 1 of {}:", tests.size()));
    if (const auto chosen = choice(frame, "Function", names, current, "The collision tests in this source"))
        frame.issue(with(choose_test, tests[*chosen]));
}

void editor_heading(Frame& frame, const Editor& editor, const UsersCode& code, const std::string& name) {
    side_by_side(frame, [&] {
        text(frame, name.substr(0, 32), {.face = Face::bold});
        start_group(frame);
        command_button(frame, "Run the source", "Run");
        example_choice(frame, editor.example());
        if (code.function && editor.may_run) test_choice(frame, editor.tests, code.function->facts().short_name);
        if (code.function && editor.text == editor.loaded_text && !editor.example() &&
            button(frame, "Call...", "Say how to call it, or which shapes it takes"))
            frame.issue(with(open_dialog, function_dialog(code.request)));
        command_button(frame, "Download the source", "Download");
        command_button(frame, "Close the editor", "Close");
    });
}

void problem_card(Frame& frame, const LoadProblem& problem, bool has_version_before) {
    constexpr std::size_t longest = 600;
    const char* title = problem.has_calls ? "Its answers do not settle how it is called."
                        : problem.choices ? "No collision test could be called."
                                          : "This does not run.";
    card(frame, frame.palette.wrong, title, problem.words.substr(0, longest));
    if (problem.choices) {
        paragraph(frame,
                  problem.has_calls
                      ? "That happens when a test is often wrong. Choose the call that you mean, and it is hunted."
                      : "It takes a whole function that is given two shapes and returns whether they meet. Paste all "
                        "that it uses too: helpers, constants and vector classes.",
                  {frame.palette.muted});
        if (button(frame, "Say how to call it...", "Or let segstep look for a slip that breaks it"))
            frame.issue(with(open_dialog, *problem.choices));
    }
    if (has_version_before) paragraph(frame, "What follows is from the last version that ran.", {frame.palette.muted});
}

void lay_out_editor(const Debugger& debugger, Layout& layout) {
    const Editor& editor = debugger.states.of<Editor>();
    const UsersCode& code = debugger.states.of<UsersCode>();
    if (debugger.host.has_editor && !editor.is_open) {
        layout.more_tools.emplace_back([](Frame& frame) {
            if (frame.display.tool != Tool::edit) command_button(frame, "Test your function");  // or the row would wrap
        });
    }
    if (!editor.is_open || debugger.display.presenting) return;
    layout.editor_heading = [&, name = name_of_source(debugger)](Frame& frame) {
        editor_heading(frame, editor, code, name);
    };
    layout.more_width = 200;
    const bool is_in_use = debugger.workspace->document().settings.function != nullptr;
    const auto put_first = [&layout](const Panel& panel) {
        layout.title = [panel, title = layout.title](Frame& frame) {
            panel(frame);
            ImGui::Dummy({0, 4 * frame.unit});
            if (title) title(frame);
        };
    };
    if (!editor.may_run) {
        put_first([](Frame& frame) {
            card(frame, frame.palette.accent, "This source came with the page, and has not run.",
                 "Read it, and then press Run to step through it and to look for its fix.");
        });
    } else if (editor.problem) {
        // A built-in method's verdict would be taken for that of the source.
        if (!is_in_use) layout.title = layout.verdict = layout.ends = layout.run = nullptr;
        put_first([&editor, is_in_use](Frame& frame) { problem_card(frame, *editor.problem, is_in_use); });
    } else if (editor.example() && !debugger.workspace->playhead().line()) {
        layout.hint =
            "This is an example. Paste your own function over it, in JavaScript or TypeScript. It stays in this page.";
    } else if (is_in_use && !debugger.workspace->playhead().line()) {
        layout.hint = "Each change is tried as you type. Line by line draws what each line computes.";
    }
}

bool take_source_text(Debugger& debugger, const std::string& text) {
    if (!debugger.host.has_editor || !defines_a_function(text)) return false;
    give_source(debugger, without_fence(text));
    return true;
}

bool take_file_into_editor(Debugger& debugger, const std::filesystem::path& file) {
    if (!debugger.host.has_editor || !is_source_file(file)) return false;
    if (!runs_in_a_page(file))
        throw Error(file.filename().string() +
                    ": a page runs only JavaScript and TypeScript; the desktop program can test this");
    give_source(debugger, bytes_of_file(file), file.string());
    return true;
}

}  // namespace

Feature editor_feature() {
    return {.commands = editor_commands,
            .lay_out = lay_out_editor,
            .tick = follow_editor,
            .takes_file = take_file_into_editor,
            .takes_text = take_source_text,
            .takes_autosave = recover_source};
}

}  // namespace segstep::ui

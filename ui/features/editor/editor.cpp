#include "ui/features/editor/editor.hpp"

#include <fmt/format.h>

#include "core/source/patch.hpp"
#include "core/text/ascii.hpp"
#include "ui/features/functions/users_code.hpp"

namespace segstep::ui {
namespace {

constexpr std::size_t longest_source = 2U << 20;  // a browser gives a page about 5 MB to keep things in

Editor& editor_of(Debugger& debugger) {
    return debugger.states.to_change<Editor>();
}

void require_room_in_editor(std::string_view text) {
    if (text.size() > longest_source)
        throw Error(fmt::format("the editor takes up to {} MiB of source; paste only the test and what it calls",
                                longest_source >> 20));
}

// An example is not work, so while one is shown, what was kept before stays.
void keep_source(Debugger& debugger) {
    Editor& editor = editor_of(debugger);
    if (!debugger.host.autosave_folder || editor.example()) return;
    const WorkState state{.document = {.name = editor.request.file.string()}, .may_run = editor.may_run};
    editor.autosave.rewrite(*debugger.host.autosave_folder, KeptWork::source, editor.text, state);
}

// Undo must not bring back, as the user's own, a text that they never agreed to run.
void put_source(Debugger& debugger, const SourceForPage& source, bool may_run) {
    require_room_in_editor(source.text);
    Editor& editor = editor_of(debugger);
    if (!editor.may_run || editor.texts_given == 0) ++editor.histories_ended;
    ++editor.texts_given;
    editor.is_open = true;
    editor.may_run = may_run;
    editor.text = without_byte_order_mark(source.text);
    editor.request = source.request;
    editor.request.file = source.request.file.filename();
    editor.problem.reset();
    load_source_soon(debugger, Editor::Change::replaced);
}

}  // namespace

std::optional<std::size_t> Editor::example() const {
    const auto found = std::ranges::find(source_examples(), text, &SourceExample::text);
    return found != source_examples().end() ? std::optional<std::size_t>(found - source_examples().begin())
                                            : std::nullopt;
}

void open_editor(Debugger& debugger) {
    if (editor_of(debugger).texts_given == 0) give_source(debugger, std::string(source_examples().front().text));
    editor_of(debugger).is_open = true;
}

void give_source(Debugger& debugger, const std::string& text, const std::string& file_name) {
    put_source(debugger, {{file_name}, text}, true);
    keep_source(debugger);
}

void offer_source(Debugger& debugger, const SourceForPage& source) {
    put_source(debugger, source, false);
}

void take_typed_source(Debugger& debugger, std::string text, bool is_replaced) {
    Editor& editor = editor_of(debugger);
    require_room_in_editor(text);
    editor.text = std::move(text);
    if (is_replaced) editor.request = {};
    keep_source(debugger);
    load_source_soon(debugger, is_replaced ? Editor::Change::replaced : Editor::Change::edited);
}

void take_mended_source(Debugger& debugger, std::string text) {
    Editor& editor = editor_of(debugger);
    editor.text = editor.loaded_text = std::move(text);
    ++editor.texts_given;
    keep_source(debugger);
}

bool recover_source(Debugger& debugger, const AbandonedAutosave& autosave) {
    if (autosave.kind != KeptWork::source) return false;
    put_source(debugger, {{autosave.name}, bytes_of_file(autosave.file)}, autosave.state && autosave.state->may_run);
    keep_source(debugger);
    return true;
}

void run_source(Debugger& debugger) {
    editor_of(debugger).may_run = true;
    if (editor_of(debugger).autosave.exists()) keep_source(debugger);
    load_source_soon(debugger, Editor::Change::replaced);
}

void choose_test(Debugger& debugger, const std::string& name) {
    editor_of(debugger).request = {editor_of(debugger).request.file, name};
    load_source_soon(debugger, Editor::Change::replaced);
}

std::string name_of_source(const Debugger& debugger) {
    const Editor& editor = debugger.states.of<Editor>();
    const UsersCode& code = debugger.states.of<UsersCode>();
    return !editor.request.file.empty() ? editor.request.file.string()
           : code.function              ? code.request.file.filename().string()
                                        : "function.js";
}

}  // namespace segstep::ui

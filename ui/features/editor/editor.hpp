// The source in a page's editor. It is written to a file in memory, and from there on is a function like any other.
#pragma once

#include "core/code/code.hpp"
#include "ui/widgets/frame.hpp"

namespace segstep::ui {

struct SourceExample {
    std::string_view title, note, text;
};
std::span<const SourceExample> source_examples();

// Why the latest text is not the one in use.
struct LoadProblem {
    std::string words;
    std::optional<SourceRemark> place;  // of a syntax error
    std::optional<OwnDialog> choices;   // if the file loads, and its call is not clear
    bool has_calls = false;             // among those choices
};

struct Editor {
    // How much the text has changed since it was last loaded.
    enum class Change : std::uint8_t { none, edited, replaced };

    bool is_open = false;
    bool may_run = true;  // what came in someone else's page waits until it is asked for
    std::string text, downloaded_text;
    CodeRequest request;  // the name of its file, if it came with one, and any function or call that was chosen

    std::uint32_t texts_given = 0;      // counts the times that we changed the text, which the page then takes
    std::uint32_t histories_ended = 0;  // and the times that what could be undone had to be forgotten

    Change change = Change::none;
    bool is_due = false;  // to be loaded, once the typing has paused
    std::optional<double> paused_since_ms;
    std::string loaded_text;         // of the function in use
    std::vector<std::string> tests;  // in that text
    std::optional<LoadProblem> problem;
    Change awaiting_hunt = Change::none;
    std::uint32_t writes_seen = 0, choices_seen = 0;  // of the counts in UsersCode

    std::shared_ptr<const WorkFolder> folder;
    Autosave autosave;

    [[nodiscard]] std::optional<std::size_t> example() const;  // that the text is, untouched
};

void open_editor(Debugger& debugger);  // with an example, if it has no text yet
// The user's own source, or an example, in place of what was there. Undo in the editor brings that back.
void give_source(Debugger& debugger, const std::string& text, const std::string& file_name = "");
void offer_source(Debugger& debugger, const SourceForPage& source);  // someone else's, to be read before it runs
void take_typed_source(Debugger& debugger, std::string text, bool is_replaced);
void take_mended_source(Debugger& debugger, std::string text);  // which is being loaded already
bool recover_source(Debugger& debugger, const AbandonedAutosave& autosave);
void run_source(Debugger& debugger);
void choose_test(Debugger& debugger, const std::string& name);
std::string name_of_source(const Debugger& debugger);

// These two are in source_loading.cpp. The first says whether it did anything.
bool follow_editor(Debugger& debugger);
void load_source_soon(Debugger& debugger, Editor::Change change);

// What the page's editor is to show besides the text, as JSON: colours, values, marks, a fix and a syntax error.
std::string editor_notes(const Debugger& debugger);

}  // namespace segstep::ui

// What stands around the document: the tool and table that are chosen, a dialog, a message.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "segstep/trace.hpp"
#include "ui/workspace/workspace.hpp"

namespace segstep::ui {

struct Frame;
using Action = std::function<void(Debugger&)>;
using FileAction = std::function<void(Debugger&, const std::filesystem::path&)>;

enum class Tool : std::uint8_t { inspect, draw, edit };

struct Notice {
    std::string text;
    bool is_error = false;
    bool passing = false;              // the next command clears it
    std::weak_ptr<const Trace> about;  // an error is over once another trace has replaced this one
    Rereading refused;                 // of the file that an error is about
    std::string beside_button;  // the text, if a button that reads the file again can stand in for the flags it names
};

struct FileDialog {
    std::string title;
    std::optional<std::string> name_to_save;  // none when opening
    FileAction chosen;
    std::filesystem::path folder;                             // to start in, or empty for the one that was used last
    std::function<void(const std::filesystem::path&)> check;  // throws Error for a name that will not do
};
struct QuestionDialog {
    struct Answer {
        std::string label;
        std::string_view help;
        Action then;
    };
    std::string title, words;
    std::vector<Answer> answers;  // Enter gives the first
};
struct NumberDialog {
    std::string title, hint;
    std::function<void(Debugger&, double)> go;  // throws Error for a number that will not do
};
struct ColumnsDialog {
    std::string message;
    AmbiguousColumns::Preview preview;
    std::function<void(Debugger&, const ReadOptions&)> chosen;
};
struct ReadingDialog {
    Rereading rereading;
};
struct SettingsDialog {};
struct HelpDialog {};
struct OwnDialog {  // of a feature, with what it has been told so far
    std::function<void(Frame&)> show;
};
using Dialog = std::variant<std::monostate, FileDialog, QuestionDialog, NumberDialog, ColumnsDialog, ReadingDialog,
                            SettingsDialog, HelpDialog, OwnDialog>;

// What a right click is on. Each offers the commands of those before it too.
enum class Target : std::uint8_t { none, canvas, pair, vertex };

struct Display {
    Tool tool = Tool::inspect;
    std::optional<std::string> page;  // of the tables, or empty for none. Until one is chosen, the job decides.
    bool shows_details = false;       // statistics and long digits
    Target wants_menu = Target::none;
    bool presenting = false;  // only the canvas and the run, large
    Dialog dialog;
    std::optional<Notice> notice;

    std::optional<AbandonedAutosave> recoverable;  // on offer
};

}  // namespace segstep::ui

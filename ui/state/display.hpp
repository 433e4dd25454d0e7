// What stands around the document: the tool and tab that are chosen, a dialog, a message.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "core/code/code.hpp"
#include "segstep/trace.hpp"
#include "ui/state/autosave.hpp"
#include "ui/state/rereading.hpp"

namespace segstep::ui {

struct Debugger;
using Action = std::function<void(Debugger&)>;
using FileAction = std::function<void(Debugger&, const std::filesystem::path&)>;

enum class Tool : std::uint8_t { inspect, draw, edit };
enum class Tab : std::uint8_t { trace, loops, searches, faults, crossings, paths, methods, hunt, breakpoints };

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
    std::filesystem::path folder;  // to start in, or empty for the one that was used last
    std::function<void(const Debugger&, const std::filesystem::path&)>
        check;  // throws Error for a name that will not do
};
struct UnsavedDialog {
    Action then;
};
struct ChangedOnDiskDialog {
    std::filesystem::path file;
    Action overwrite;
    Action then;
};
struct ColumnsDialog {
    std::string message;
    AmbiguousColumns::Preview preview;
    std::function<void(Debugger&, const ReadOptions&)> chosen;
};
struct FunctionDialog {
    CodeRequest request;
    std::string problem;  // empty while it only asks whether to run the file
    std::vector<CallChoice> choices;
};
struct ReadingDialog {
    Rereading rereading;
};
struct GoToDialog {
    bool frame = false;  // or a step
};
struct PictureDialog {};
struct SettingsDialog {};
struct HelpDialog {};
using Dialog = std::variant<std::monostate, FileDialog, UnsavedDialog, ChangedOnDiskDialog, ColumnsDialog,
                            FunctionDialog, ReadingDialog, GoToDialog, PictureDialog, SettingsDialog, HelpDialog>;

struct Display {
    Tool tool = Tool::inspect;
    Tab tab = Tab::trace;
    bool presenting = false;  // only the canvas and the run, large
    Dialog dialog;
    std::optional<Notice> notice;

    std::optional<AbandonedAutosave> recoverable;  // on offer
};

}  // namespace segstep::ui

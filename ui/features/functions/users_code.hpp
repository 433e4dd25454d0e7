// The user's function in the window: loading it, loading it again when it is saved, and hunting its faults.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "core/code/code.hpp"
#include "core/hunt/hunt.hpp"
#include "ui/shell/debugger.hpp"
#include "ui/widgets/frame.hpp"

namespace segstep::ui {

struct UsersCode {
    using Stamps = std::map<std::string, std::filesystem::file_time_type>;
    struct Opening {
        CodeRequest request;
        Stamps stamps;
    };
    struct Saved {
        std::vector<Cause> causes_before;
        std::string announcement;
    };

    CodeRequest request;
    std::shared_ptr<const Function> function;  // the last version that loaded
    std::string problem;                       // why the latest did not
    double polled_ms = 0;
    std::optional<Hunt> hunt;
    Settings hunted_with;
    std::optional<Saved> saved;                            // until the hunt of the new version has ended
    std::optional<Opening> opening;                        // while a file is loaded for the first time
    std::uint32_t functions_taken = 0, fixes_written = 0;  // so that an editor can tell when that has happened
};

// In the background. If it is not clear how to call it, a dialog asks.
void open_function(Debugger& debugger, const CodeRequest& request);
void open_broken_function(Debugger& debugger, const CodeRequest& request);  // if a small edit would make its call fit
void take_function(Debugger& debugger, const CodeRequest& request, std::shared_ptr<const Function> function);

// The parts of loading, for an editor that does so in its own way.
Job& loading_job(Debugger& debugger);
bool is_loading_function(const Debugger& debugger);
std::optional<ShapeKinds> kinds_in_hand(const Workspace& workspace);
std::shared_ptr<const Function> load_again(CodeRequest request, const Function::Facts& before, Progress* progress);
// Gives work that says what another version of the function does to the open document: ": 3 fixed, 0 broken, ...".
std::function<std::string(const Function&, Progress*)> comparison_with_loaded(Debugger& debugger);
void take_new_version(Debugger& debugger, const std::shared_ptr<const Function>& function, const std::string& words);

void drop_function(Debugger& debugger);  // the built-in method takes its place

// Says whether it takes the kinds of some pair that is open.
bool can_be_put_to(const Function& function, const Workspace& workspace);

void use_function(Debugger& debugger);  // as the method, in the playground if it cannot be put to what is open
void use_everywhere(Debugger& debugger, const Function& function);  // wherever a function is the method

// Both say what that does to the verdicts of the open document.
void load_function_again(Debugger& debugger, const std::string& news = "");  // such as "Applied the fix"
void preview_function(Debugger& debugger, const std::shared_ptr<const Function>& mended);

// Starts what is due: a reload after a save, a hunt after any change of the function or of what counts as right, and
// then the search for a fix. Returns whether it started anything.
bool watch_function(Debugger& debugger);

// Asks whether to run a source file, and which of its functions to call how. With no problem it only asks whether.
OwnDialog function_dialog(CodeRequest request, std::string problem = {}, std::vector<CallChoice> choices = {},
                          bool may_be_broken = false);
void source_panel(Frame& frame);
void above_source(Frame& frame);  // the part of that which an editor does not show
void problems_panel(Frame& frame, const Hunt* hunt);

}  // namespace segstep::ui

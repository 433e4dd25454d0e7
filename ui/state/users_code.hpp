// The user's function in the window: loading it, loading it again when it is saved, and hunting its faults.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "core/code/code.hpp"
#include "core/hunt/hunt.hpp"
#include "ui/state/job.hpp"

namespace segstep::ui {

struct Debugger;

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
    Stamps stamps;                             // of its files, when they were last tried
    double polled_ms = 0;
    std::optional<Hunt> hunt;
    Settings hunted_with;
    std::optional<Saved> saved;      // until the hunt of the new version has ended
    std::optional<Opening> opening;  // while a file is loaded for the first time
    Job loading, hunting;
};

inline constexpr double source_poll_ms = 250;

// In the background. If it is not clear how to call it, a dialog asks.
void open_function(Debugger& debugger, const CodeRequest& request);
void take_function(Debugger& debugger, const CodeRequest& request, std::shared_ptr<const Function> function);

void use_function(Debugger& debugger);  // as the method
bool uses_function(const Debugger& debugger);

// Starts what is due: a reload after a save, and a hunt after any change of the function or of what counts as right.
// Returns whether it started anything.
bool watch_function(Debugger& debugger);

void open_failure(Debugger& debugger, std::size_t index);  // in the playground
void flip_to_twin(Debugger& debugger);

}  // namespace segstep::ui

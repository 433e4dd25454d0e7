// Bringing a document in: from a file or the clipboard. Only open_after_saving and paste ask
// about unsaved work.
#pragma once

#include "ui/shell/debugger.hpp"

namespace segstep::ui {

struct OpenRequest {
    std::filesystem::path file;
    ReadOptions options;
    std::function<void(Settings&)> adjust;  // may be empty
    std::optional<StepIndex> step;
    bool at_end = false;
};

// Reads and traces a file on this thread, and gives what shows it.
Action prepare_file(const OpenRequest& request, Progress* progress);

// The same in the background. Where the columns are ambiguous it asks; an empty file is watched until it has content.
void open_file(Debugger& debugger, const OpenRequest& request);
inline void open_file(Debugger& debugger, const std::filesystem::path& file) {
    open_file(debugger, OpenRequest{file});
}
void refuse_file(Debugger& debugger, const OpenRequest& request,
                 const Error& error);  // with an offer to read it another way
void open_after_saving(Debugger& debugger, const std::filesystem::path& file);

void show(Debugger& debugger, Traced traced, Origin origin);
void return_to_main(Debugger& debugger);  // if a workspace has been set aside
void paste(Debugger& debugger);           // asks about unsaved work itself, since not every paste replaces it

}  // namespace segstep::ui

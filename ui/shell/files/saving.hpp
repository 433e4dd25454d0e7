// Writing things out, and making sure that no unsaved work is lost.
#pragma once

#include "core/report/report.hpp"
#include "ui/shell/debugger.hpp"

namespace segstep::ui {

// The name on offer is the document's with this ending. A slow write goes on in the background.
void ask_where(Debugger& debugger, std::string title, std::string_view ending, FileAction write);
void tell_written(Debugger& debugger, const std::filesystem::path& file);
using SlowWrite = std::function<void(const Sink&, Progress*)>;
void export_slowly(Debugger& debugger, std::string title, std::string_view ending, const SlowWrite& write);

using Report = std::function<void(const Trace&, const Sink&, Progress*)>;
void export_report(Debugger& debugger, std::string_view what, Format format, const Report& write);

bool has_unsaved_work(const Debugger& debugger);

// Runs `then` at once, or after asking whether to save the points that were changed.
void after_saving(Debugger& debugger, const Action& then);

bool can_save(const Debugger& debugger);
void save(Debugger& debugger, const Action& then = {});  // asks for a name unless the file is a .segstep
void save_as(Debugger& debugger, const Action& then = {});
void quit(Debugger& debugger);

// Each asks for a file name.
void export_trace(Debugger& debugger, Format format);  // the rows of the table, if it is filtered
void export_loops(Debugger& debugger, Format format);
void export_contacts(Debugger& debugger, Format format, ContactRows rows);
void export_edited(Debugger& debugger, const Action& then = {});

}  // namespace segstep::ui

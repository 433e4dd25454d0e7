// Writing things out, and making sure that no unsaved work is lost.
#pragma once

#include "core/report/report.hpp"
#include "ui/state/debugger.hpp"

namespace segstep::ui {

bool has_unsaved_work(const Debugger& debugger);

// Runs `then` at once, or after asking whether to save the points that were changed.
void after_saving(Debugger& debugger, const Action& then);

bool can_save(const Debugger& debugger);
void save(Debugger& debugger, const Action& then = {});  // asks for a name unless the file is a .segstep
void save_as(Debugger& debugger, const Action& then = {});
void save_unsaved_work(Debugger& debugger, const Action& then);  // in the form that it came in, if that can be written
void quit(Debugger& debugger);

// Each asks for a file name.
void export_trace(Debugger& debugger, Format format);     // the rows of the table, if it is filtered
void export_untested(Debugger& debugger, Format format);  // the same
void export_loops(Debugger& debugger, Format format);
void export_crossings(Debugger& debugger, Format format);
void export_edited(Debugger& debugger, const Action& then = {});
void export_canvas(Debugger& debugger, std::string_view extension);

}  // namespace segstep::ui

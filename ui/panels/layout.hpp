// What the screen shows for the job in hand. The shell fills it in for a trail or a pair, and then each feature
// changes what its own job needs. A part that is empty is left out.
#pragma once

#include "ui/panels/timeline.hpp"

namespace segstep::ui {

// A table below the canvas.
struct TablePage {
    std::string name;
    std::optional<std::uint64_t> count;
    std::string_view help;
    Panel show;
    bool counts_problems = false;
};

// The user's own test, beside the built-in methods.
struct OwnMethod {
    std::string name, note;
    Action use;
};

struct Layout {
    Panel tools, steps, finds;  // the toolbar
    std::vector<Panel> more_tools;
    bool has_options = true;  // the method, and what it is put to
    std::optional<OwnMethod> own_method;

    Panel title, verdict, ends, run;  // beside the canvas
    std::vector<Panel> before_verdict, after_verdict, after_run;
    Panel editor_heading;  // with this, the host's editor gets a place above those
    float more_width = 0;

    bool has_timeline = true;
    Panel in_place_of_timeline;  // two rows of fields
    std::vector<std::function<void(Frame&, const TimelineBar&)>> timeline_marks;
    std::vector<TablePage> pages;
    std::string lead_page;  // that is open until the user chooses otherwise
    std::string hint;       // what to press next, shown while there is no notice
};

Layout layout_for(const Debugger& debugger);

}  // namespace segstep::ui

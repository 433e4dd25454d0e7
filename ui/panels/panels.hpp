// The shell's own panels.
#pragma once

#include "ui/panels/layout.hpp"
#include "ui/panels/screen.hpp"

namespace segstep::ui {

void menu_bar(Frame& frame);
void context_menu(Frame& frame);

void step_buttons(Frame& frame);
void find_buttons(Frame& frame);
void option_controls(Frame& frame, const std::optional<OwnMethod>& own);
void method_choice(Frame& frame, const std::optional<OwnMethod>& own);
void comparison_choice(Frame& frame);
void precision_choice(Frame& frame);
void lifetime_field(Frame& frame);
void pace_controls(Frame& frame);

void paint_picture(Frame& frame, const Picture& picture, Px corner, const Upload& upload);
void canvas_overlays(Frame& frame, const Rect& canvas, const std::optional<Activity>& work, double now_ms);
float notice_height(const Frame& frame, float width, const std::string& hint);
void notice_bar(Frame& frame, const std::string& hint);

bool shows_areas(const Workspace& workspace);  // in the pair on show, so that Settings::touch_of_areas applies
void step_title(Frame& frame);
void details_button(Frame& frame);
void verdict_panel(Frame& frame);
void inspector(Frame& frame, const Layout& layout);
void ends_panel(Frame& frame);
void vertex_panel(Frame& frame);
void run_panel(Frame& frame);
// Two labelled fields that share `room` of the line.
void two_fields(Frame& frame, std::array<const char*, 2> ids, const std::array<std::string, 2>& texts, float room,
                const std::function<void(std::size_t, const std::string&)>& commit);

void timeline(Frame& frame, const Layout& layout);
void tables(Frame& frame, const Layout& layout, const TablePage& current);
void trace_table(Frame& frame);
void wrong_table(Frame& frame);
void loops_table(Frame& frame);
void crossings_table(Frame& frame);
void methods_table(Frame& frame);

void dialogs(Frame& frame, const Layout& layout);
void dialog_body(Frame& frame, const FileDialog& dialog);
void dialog_body(Frame& frame, const ColumnsDialog& dialog);
void dialog_body(Frame& frame, const ReadingDialog& dialog);
void dialog_body(Frame& frame, const HelpDialog& dialog);

bool is_phone(Px size, float density);
void arrange(Frame& frame, const Layout& layout, bool on_phone, const std::function<void(const Rect&)>& show_canvas);

}  // namespace segstep::ui

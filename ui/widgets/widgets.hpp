// The panels' text and controls. Text given to these is shown as it is: % and ## in a user's words mean nothing.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "ui/widgets/frame.hpp"

namespace segstep::ui {

inline ImVec2 vec(Px p) {
    return {p.x, p.y};
}
inline Px px(ImVec2 v) {
    return {v.x, v.y};
}
inline ImU32 packed(Colour c) {
    return IM_COL32(c.r, c.g, c.b, c.a);
}

struct Ink {
    std::optional<Colour> colour;
    Face face = Face::text;
};

// Lines break between words, or after an operator, and never within a number.
Px measure(const Frame& frame, std::string_view words, Face face = Face::text, float wrap_width = FLT_MAX);
void text(Frame& frame, std::string_view words, Ink ink = {}, float wrap_width = FLT_MAX);
void paragraph(Frame& frame, std::string_view words, Ink ink = {});           // wrapped
void text_at(Frame& frame, Px corner, std::string_view words, Ink ink = {});  // takes no room in the layout
void heading(Frame& frame, std::string_view words);
// Puts the texts and controls of `content` in a row, which goes on below where it is too long.
void side_by_side(Frame& frame, const std::function<void()>& content);
void make_room(Frame& frame, float width);  // for the next item of that row, if there is one
void start_group(Frame& frame);             // a wider gap

// Moves to the right edge, less `width`: on the same line if there is room.
void align_right(float width);

// A number in short. Resting on it shows every digit, and a click copies them.
void value(Frame& frame, double number, std::string shown = {});
void value_at_right(Frame& frame, double number, const std::string& shown = {});

// These two are about the item before them.
void tooltip(Frame& frame, std::string_view help, std::string_view key = {});
void record(Frame& frame, std::string_view name, bool is_control = true);

bool button(Frame& frame, const std::string& label, std::string_view help, bool lit = false, std::string_view key = {});

bool close_button(Frame& frame, std::string_view name);

// Nothing if the command does not apply. Its label is shown unless another is given.
void command_button(Frame& frame, std::string_view label, const std::string& shown = {});

// A block whose shade lies behind its content. Returns whether the pointer is on it.
bool shaded_row(Frame& frame, float width, Colour tint, float shade, const std::function<void()>& content);

// A tinted block with a title and a sentence, and room for `least_lines` of that.
void card(Frame& frame, Colour tint, std::string_view title, const std::string& words, float least_lines = 0);

// On a logarithmic scale, with its value beside it, in the rest of the line. Gives the new value while it is dragged.
std::optional<float> slider(Frame& frame, const char* id, float current, Limits limits, const std::string& shown,
                            float shown_width, std::string_view help);

// Leaves as much room as `content` has ever taken in this trace, so that what follows stands still while stepping.
void steady(Frame& frame, const std::string& id, const std::function<void()>& content);

// The label of the field or choice that follows. Outside a row, they stand in a column.
void control_label(Frame& frame, std::string_view words, float control_width = 120);

// Each gives the new value once the user has chosen one.
std::optional<std::size_t> choice(Frame& frame, const char* id, std::span<const std::string_view> options,
                                  std::size_t current, std::string_view help,
                                  std::span<const std::string_view> notes = {});
std::optional<std::string> field(Frame& frame, const char* id, const std::string& current, float width,
                                 std::string_view help, const char* hint = "");

// A field whose text is the caller's. Returns true on Enter.
bool entry(Frame& frame, const char* id, std::string& content, float width, std::string_view help, const char* hint);

void close_on_escape(Frame& frame);  // call inside a popup
void close_dialog(Frame& frame);

// The last row of a dialog: its usual answer, which Enter gives too, and Cancel. Returns whether that was given.
bool confirm(Frame& frame, const std::string& label, std::string_view help);
float dialog_width(const Frame& frame, float wanted);  // as far as the screen allows

void change_settings(Frame& frame, std::function<void(Settings&)> change);

double typed_amount(const std::string& text, bool may_be_infinite = false);  // throws Error unless it is 0 or more

// A line of a run, whoever wrote it. Shades it if it is current or marked, keeps it in view, and makes it current
// on a double click.
void run_row(Frame& frame, std::size_t index, float width, const std::function<void()>& content);

}  // namespace segstep::ui

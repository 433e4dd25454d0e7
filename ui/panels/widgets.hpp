// The panels' text and controls. Text given to these is shown as it is: % and ## in a user's words mean nothing.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "ui/panels/frame.hpp"
#include "ui/state/commands.hpp"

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
void form_label(Frame& frame, std::string_view words, float width = 130);  // before a field, on its line

// Moves to the right edge, less `width`: on the same line if there is room.
void align_right(float width);

// A number in short. Resting on it shows every digit, and a click copies them.
void value(Frame& frame, double number, std::string shown = {});
void value_at_right(Frame& frame, double number, const std::string& shown = {});

// These two are about the item before them.
void tooltip(Frame& frame, std::string_view help, std::string_view key = {});
void record(Frame& frame, std::string_view name);

bool button(Frame& frame, const std::string& label, std::string_view help, bool lit = false, std::string_view key = {});

enum class Icon : std::uint8_t { first, back, play, pause, forward, last, left, right, close };
bool icon_button(Frame& frame, std::string_view name, Icon icon);

void command_button(Frame& frame, Do id, std::optional<Icon> icon = {}, std::string_view label = {});

// On a logarithmic scale, with its value beside it, in the rest of the line. Gives the new value while it is dragged.
std::optional<float> slider(Frame& frame, const char* id, float current, Limits limits, const std::string& shown,
                            float shown_width, std::string_view help);

// Leaves as much room as `content` has ever taken in this trace, so that what follows stands still while stepping.
void steady(Frame& frame, const std::string& id, const std::function<void()>& content);

// Each gives the new value once the user has chosen one.
std::optional<std::size_t> choice(Frame& frame, const char* id, std::span<const std::string_view> options,
                                  std::size_t current, std::string_view help);
std::optional<std::string> field(Frame& frame, const char* id, const std::string& current, float width,
                                 std::string_view help, const char* hint = "");

// A field whose text is the caller's. Returns true on Enter.
bool entry(Frame& frame, const char* id, std::string& content, float width, std::string_view help, const char* hint);

void close_on_escape(Frame& frame);  // call inside a popup
void close_dialog(Frame& frame);

void change_settings(Frame& frame, std::function<void(Settings&)> change);

template <class Enum>
void setting_choice(Frame& frame, const char* id, Enum Settings::* member, std::string_view help) {
    const auto current = static_cast<std::size_t>(frame.workspace.document().settings.*member);
    if (const auto chosen = choice(frame, id, names(Enum{}), current, help)) {
        change_settings(frame, [=](Settings& settings) { settings.*member = static_cast<Enum>(*chosen); });
    }
}

double typed_amount(const std::string& text, bool may_be_infinite = false);  // throws Error unless it is 0 or more

}  // namespace segstep::ui

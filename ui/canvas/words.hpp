// A verdict and a document's note, as the window and a picture's panel both put them.
#pragma once

#include <string>

#include "core/causes/verdict_words.hpp"
#include "core/trace/cursor.hpp"
#include "segstep/document.hpp"
#include "ui/picture/palette.hpp"

namespace segstep::ui {

std::string verdict_word(const Step& step);  // "correct", "missed" or "false hit"
std::string verdict_text(const Step& step);  // the same with the cause: "missed (nudge)"
Colour verdict_tint(const Step& step, const Palette& palette);

std::string brief_shape_text(const Shape& shape);  // "circle (0, 0), r 5". A long outline is cut short.

// Among shapes, each step may have a built-in method of its own.
std::string method_name_at(const Step& step, const Trace& trace);

// Of the window, and of a shared page. `more` stands before the program's name.
std::string title_at(const std::string& file, const Trace& trace, const Cursor& cursor, std::string_view more = {});

// The window has a control where the command line has a flag.
std::string note_for_window(const Document& document);

}  // namespace segstep::ui

// A verdict as the inspector and a picture's panel both put it.
#pragma once

#include <string>

#include "core/causes/verdict_words.hpp"
#include "segstep/step.hpp"
#include "ui/picture/palette.hpp"

namespace segstep::ui {

std::string verdict_text(const Step& step);   // "correct", or "missed (nudge)"
std::string verdict_title(const Step& step);  // "● HIT · they cross · correct"
Colour verdict_tint(const Step& step, const Palette& palette);

}  // namespace segstep::ui

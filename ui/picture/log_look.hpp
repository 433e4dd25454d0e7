// How the user wants a log to be shown.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "segstep/log.hpp"
#include "ui/picture/palette.hpp"

namespace segstep::ui {

struct LogLook {
    std::set<std::string> hidden_layers;
    std::string followed;        // the name of the object whose trail is shown, if any
    std::vector<Segment> trail;  // its segments in all frames
};

Colour layer_colour(const Log& log, TextIndex layer, const Palette& palette);

}  // namespace segstep::ui

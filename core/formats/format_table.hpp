// Every kind of file that segstep reads, in the order in which they are recognised.
#pragma once

#include <span>
#include <string_view>

#include "core/formats/clues.hpp"
#include "core/formats/read.hpp"

namespace segstep {

struct InputFormat {
    std::string_view name;
    bool (*recognise)(Clues&);
    OpenLog (*read)(Reading&, Clues&);  // or refuses, with the reason that its kind of file has
};

// The first format that recognises a file reads it. The last one recognises anything.
const InputFormat& format_of(Clues& clues);

}  // namespace segstep

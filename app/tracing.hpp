// Traces a document for a command, and says if that leaves anything out.
#pragma once

#include <fmt/format.h>

#include "app/console.hpp"
#include "core/model/shape_text.hpp"
#include "core/text/numbers.hpp"
#include "core/trace/trace.hpp"

namespace segstep::app {

inline Trace trace_of(const Document& document, Console& console) {
    Trace trace(document, console.begin("tracing"));
    if (trace.log() != nullptr && !trace.log()->set_aside.empty()) {
        console.note(fmt::format("left out {} of other kinds, since {} tests {}",
                                 counted(trace.log()->set_aside.size(), "row"), trace.predicate().name(),
                                 kinds_text(*trace.predicate().askable()->kinds())));
    }
    return trace;
}

}  // namespace segstep::app

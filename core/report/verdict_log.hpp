// What the user's function answered, as a log, since a page cannot run it and must not hold its source.
#pragma once

#include "segstep/trace.hpp"

namespace segstep {

// `document` is that of the trace, with the step and bookmarks to keep. Wrong verdicts keep their causes, and the
// result's note says what was left out.
Document verdicts_as_log(const Document& document, const Trace& trace, Progress* progress);

}  // namespace segstep

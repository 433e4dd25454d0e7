// One pair, explained at length.
#pragma once

#include <span>
#include <string>

#include "core/judge/run.hpp"
#include "core/predicates/variations.hpp"
#include "core/report/report.hpp"

namespace segstep {

// Each formula with its numbers filled in, the four tests and the verdict. Of a function, only the verdict.
std::string worked_text(const Step& step, const Predicate& predicate);

// A row for each line of the run.
void write_run(const Run& run, const Step& step, Format format, const Sink& sink);

// As csv or json.
void write_step(const Step& step, const Predicate& predicate, Format format, const Sink& sink);

// A table has a row for each method and precision, and a column for each order. csv and json have a row for each of
// those cells.
void write_variations(std::span<const Variation> variations, Format format, const Sink& sink);

}  // namespace segstep

// The built-in samples. A sample of one pair opens in the playground.
#pragma once

#include "ui/shell/debugger.hpp"

namespace segstep::ui {

struct Sample {
    std::string_view name;
    std::string_view lesson;
    std::function<Document()> make;
    Cause shows = Cause::none;
    std::optional<std::size_t> mapped_end;
};

std::span<const Sample> samples();
std::vector<Sample> shape_samples();  // the last of those

void open_sample(Debugger& debugger, const Sample& sample);  // without asking about unsaved work
void open_welcome(Debugger& debugger);                       // what a start with no file shows

}  // namespace segstep::ui

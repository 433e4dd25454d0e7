// A line of source may have run many times. This says which time stands for it, and what is written beside it.
#pragma once

#include "ui/workspace/playhead.hpp"

namespace segstep::ui {

class ShownLines {
public:
    explicit ShownLines(const Playhead& playhead)
        : playhead_(playhead), lines_(playhead.run().lines), reached_(playhead.line().value_or(lines_.size())) {}

    // Gives its place in the run, or nothing if it has not run so far.
    [[nodiscard]] std::optional<std::size_t> execution_of(const std::string& file, std::uint32_t number) const;

private:
    [[nodiscard]] std::size_t last_that_matters() const;
    [[nodiscard]] std::optional<std::uint32_t> call_shown(const RunLine& of_function) const;

    const Playhead& playhead_;
    const std::vector<RunLine>& lines_;
    std::size_t reached_;
};

struct LineValues {
    std::string right, wrong;
};
LineValues values_of(const RunLine& line);

}  // namespace segstep::ui

// Steps that the user has marked. They stay on their pairs when the steps are numbered anew.
#pragma once

#include <vector>

#include "ui/workspace/tracer.hpp"

namespace segstep::ui {

class Bookmarks {
public:
    explicit Bookmarks(const Tracer& tracer);  // those of its document

    [[nodiscard]] const std::vector<StepIndex>& steps() const { return steps_; }  // in order
    [[nodiscard]] const std::vector<Anchor>& anchors() const { return anchors_; }
    void toggle(StepIndex step);
    void follow(const Revision& before);

private:
    void place();

    const Tracer& tracer_;
    std::vector<Anchor> anchors_;
    std::vector<StepIndex> steps_;
};

}  // namespace segstep::ui

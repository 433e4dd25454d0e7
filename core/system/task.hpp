// Work that goes on beside the window: on a thread, or in a browser in slices between its frames.
#pragma once

#include <chrono>
#include <functional>
#include <memory>

#include "segstep/error.hpp"

namespace segstep {

class Task {
public:
    explicit Task(std::function<void(Progress*)> work);
    ~Task();  // cancels the work, and waits for it to end

    [[nodiscard]] bool ends_within(std::chrono::milliseconds patience);
    void throw_if_failed();  // once, when it has ended
    [[nodiscard]] double fraction() const;

    struct State;

private:
    std::unique_ptr<State> state_;
};

// Gives up a moment, in a loop that waits for a task. Returns false if there is surely none to wait for.
bool let_tasks_work();

}  // namespace segstep

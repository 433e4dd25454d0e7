// Work in the background. The work only reads; what it returns runs in the window's turn and changes the state.
#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string>

#include "segstep/error.hpp"

namespace segstep::ui {

using Patience = std::chrono::milliseconds;

// Most work ends within this, and then appears in the same frame as the command that began it.
inline constexpr Patience a_moment{25};

class Job {
public:
    using Delivery = std::function<void()>;

    Job();
    ~Job();  // cancels

    void start(std::string label, std::function<Delivery(Progress*)> work);  // cancels earlier work
    void cancel();                                                           // returns once the work has ended

    // If the work ends within `patience`, runs its delivery, or throws what it threw.
    void collect(Patience patience = {});

    [[nodiscard]] bool running() const { return state_ != nullptr; }
    [[nodiscard]] const std::string& label() const { return label_; }
    [[nodiscard]] double fraction() const;

private:
    struct State;
    std::unique_ptr<State> state_;
    std::string label_;
};

}  // namespace segstep::ui

// How work ends early: by an error, or by being cancelled.
#pragma once

#include <atomic>
#include <exception>
#include <stdexcept>

namespace segstep {

// Bad input or a failed read or write. The message is complete, and fit to show to the user.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

class Cancelled : public std::exception {
public:
    [[nodiscard]] const char* what() const noexcept override { return "cancelled"; }
};

// Lets another thread watch and cancel long work. Functions that take a Progress* accept null.
class Progress {
public:
    Progress() = default;
    // The work calls `on_check` whenever it looks here. Without threads, that is where others can have a turn.
    explicit Progress(void (*on_check)()) : on_check_(on_check) {}

    void cancel() { cancelled_ = true; }
    [[nodiscard]] bool cancelled() const {
        if (on_check_ != nullptr) on_check_();
        return cancelled_;
    }
    [[nodiscard]] double fraction() const { return fraction_; }

    // Called by the work, every few milliseconds at least. Throws Cancelled once cancel() has been called.
    friend void report(Progress* progress, double fraction) {
        if (progress == nullptr) return;
        if (progress->cancelled()) throw Cancelled();
        progress->fraction_ = fraction;
    }

private:
    std::atomic<bool> cancelled_ = false;
    std::atomic<double> fraction_ = 0;
    void (*on_check_)() = nullptr;
};

}  // namespace segstep

#include "ui/state/job.hpp"

#include "core/system/threads.hpp"

namespace segstep::ui {

struct Job::State {
    Progress progress;
    std::future<Delivery> result;  // last, since destroying it waits for the thread
};

Job::Job() = default;

Job::~Job() {
    cancel();
}

void Job::start(std::string label, std::function<Delivery(Progress*)> work) {
    cancel();
    auto state = std::make_unique<State>();
    state->result = start_thread(std::move(work), &state->progress);
    state_ = std::move(state);
    label_ = std::move(label);
}

void Job::cancel() {
    if (state_) state_->progress.cancel();
    state_.reset();
}

void Job::collect(Patience patience) {
    if (!state_ || state_->result.wait_for(patience) != std::future_status::ready) return;
    const std::unique_ptr<State> ended = std::move(state_);
    ended->result.get()();
}

double Job::fraction() const {
    return state_ ? state_->progress.fraction() : 0;
}

}  // namespace segstep::ui

#include "ui/workspace/job.hpp"

#include "core/system/task.hpp"

namespace segstep::ui {

struct Job::State {
    explicit State(std::function<Delivery(Progress*)> work)
        : task([this, work = std::move(work)](Progress* progress) { delivery = work(progress); }) {}

    Delivery delivery;
    Task task;  // last, since destroying it waits for the work
};

Job::Job() = default;
Job::~Job() = default;

void Job::start(std::string label, std::function<Delivery(Progress*)> work) {
    cancel();
    state_ = std::make_unique<State>(std::move(work));
    label_ = std::move(label);
}

void Job::cancel() {
    state_.reset();
}

void Job::collect(Patience patience) {
    if (!state_ || !state_->task.ends_within(patience)) return;
    const std::unique_ptr<State> ended = std::move(state_);
    ended->task.throw_if_failed();
    ended->delivery();
}

double Job::fraction() const {
    return state_ ? state_->task.fraction() : 0;
}

}  // namespace segstep::ui

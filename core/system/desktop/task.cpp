#include "core/system/task.hpp"

#include "core/system/threads.hpp"

namespace segstep {

struct Task::State {
    Progress progress;
    std::future<void> result;  // last, since destroying it waits for the thread
};

Task::Task(std::function<void(Progress*)> work) : state_(std::make_unique<State>()) {
    state_->result = start_thread(std::move(work), &state_->progress);
}

Task::~Task() {
    state_->progress.cancel();
}

bool Task::ends_within(std::chrono::milliseconds patience) {
    return state_->result.wait_for(patience) == std::future_status::ready;
}

void Task::throw_if_failed() {
    state_->result.get();
}

double Task::fraction() const {
    return state_->progress.fraction();
}

bool let_tasks_work() {
    std::this_thread::sleep_for(std::chrono::microseconds(200));
    return true;
}

}  // namespace segstep

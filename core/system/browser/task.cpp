// A page from a disk gets no threads. Each task has a stack of its own, and steps aside when it looks at its Progress
// and finds its slice used up. So the same work runs here as on a desktop, and knows nothing of slices.
#include "core/system/task.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <exception>
#include <utility>
#include <vector>

#include "core/system/browser/turns.hpp"

// In system.js. Entering returns once the task has left or ended.
extern "C" void browser_enter_task(segstep::Task::State* task, void (*run)(segstep::Task::State*), std::byte* stack);
extern "C" void browser_leave_task(segstep::Task::State* task);

namespace segstep {
namespace {

using SliceClock = std::chrono::steady_clock;
using namespace std::chrono_literals;

void leave_if_due();

std::vector<Task::State*> turns;  // of the tasks that have not ended
Task::State* working = nullptr;

}  // namespace

struct Task::State {
    struct alignas(16) Stack : std::array<std::byte, 2U << 20> {};

    std::function<void(Progress*)> work;
    Progress progress{leave_if_due};
    std::unique_ptr<Stack> stack = std::make_unique_for_overwrite<Stack>();
    std::exception_ptr failure;
    bool ended = false;

    SliceClock::time_point deadline, looked;
    std::uint32_t stride = 1, checks = 0;  // the clock is slow to read, so only one check in a stride does

    static void run(State* task) {
        try {
            std::exchange(task->work, {})(&task->progress);
        } catch (...) {
            task->failure = std::current_exception();
        }
        task->ended = true;
    }

    void work_for(SliceClock::duration slice) {
        looked = SliceClock::now();
        deadline = looked + slice;
        State* const outer = std::exchange(working, this);
        browser_enter_task(this, run, stack->data() + stack->size());
        working = outer;
        const auto turn = std::ranges::find(turns, this);
        std::rotate(turn, turn + 1, turns.end());
        if (ended) turns.pop_back();
    }
};

namespace {

void leave_if_due() {
    if (working != nullptr && ++working->checks >= working->stride) end_slice_if_due();
}

}  // namespace

void end_slice_if_due() {
    Task::State* task = working;
    if (task == nullptr) return;
    const SliceClock::time_point now = SliceClock::now();
    task->checks = 0;
    task->stride = now - std::exchange(task->looked, now) < 100us ? std::min(task->stride * 2, 64U) : 1;
    // All stacks share one list of the exceptions in hand, so a task that has one must finish with it first.
    if (now >= task->deadline && std::uncaught_exceptions() == 0 && !std::current_exception()) browser_leave_task(task);
}

Task::Task(std::function<void(Progress*)> work) : state_(std::make_unique<State>()) {
    state_->work = std::move(work);
    turns.push_back(state_.get());
}

Task::~Task() {
    state_->progress.cancel();
    const bool begun = !state_->work;
    while (begun && !state_->ended) {
        state_->work_for(1h);
        if (!state_->ended && working == nullptr) let_tasks_work();  // it is waiting for another
    }
    std::erase(turns, state_.get());
}

bool Task::ends_within(std::chrono::milliseconds patience) {
    if (!state_->ended && patience > 0ms) state_->work_for(patience);
    return state_->ended;
}

void Task::throw_if_failed() {
    if (state_->failure) std::rethrow_exception(state_->failure);
}

double Task::fraction() const {
    return state_->progress.fraction();
}

bool let_tasks_work() {
    if (working != nullptr) {
        browser_leave_task(working);
        return true;
    }
    if (!turns.empty()) turns.front()->work_for(8ms);
    return !turns.empty();
}

}  // namespace segstep

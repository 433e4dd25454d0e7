// The one place where threads start.
#pragma once

#include <algorithm>
#include <future>
#include <thread>
#include <utility>

namespace segstep {

inline std::size_t core_count() {
    static const std::size_t count = std::max(1U, std::thread::hardware_concurrency());
    return count;
}

// Destroying the result waits for the work to end.
template <class Work, class... Arguments>
auto start_thread(Work work, Arguments... arguments) {
    return std::async(std::launch::async, std::move(work), std::move(arguments)...);
}

}  // namespace segstep

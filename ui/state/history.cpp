#include "ui/state/history.hpp"

#include <algorithm>

namespace segstep::ui {

void History::remember(Document before) {
    constexpr std::size_t most_points = 10'000'000;  // in all the scenes that are kept
    const std::size_t points = before.scene ? before.scene->points().size() : 0;
    redo_.clear();
    undo_.push_back(std::move(before));
    if (undo_.size() > std::max<std::size_t>(most_points / (points + 1), 2)) undo_.erase(undo_.begin());
}

Document History::travel(std::vector<Document>& from, std::vector<Document>& to, Document now) {
    Document target = std::move(from.back());
    from.pop_back();
    to.push_back(std::move(now));
    return target;
}

}  // namespace segstep::ui

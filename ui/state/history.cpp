#include "ui/state/history.hpp"
#include "core/subjects/subject.hpp"

#include <algorithm>

namespace segstep::ui {

void History::remember(Document before) {
    constexpr std::size_t most_segments = 10'000'000;  // in all the scenes that are kept
    const auto segments = static_cast<std::size_t>(subject_of(before)->count_paths_and_segments().segments);
    redo_.clear();
    undo_.push_back(std::move(before));
    if (undo_.size() > std::max<std::size_t>(most_segments / (segments + 1), 2)) undo_.erase(undo_.begin());
}

Document History::travel(std::vector<Document>& from, std::vector<Document>& to, Document now) {
    Document target = std::move(from.back());
    from.pop_back();
    to.push_back(std::move(now));
    return target;
}

}  // namespace segstep::ui

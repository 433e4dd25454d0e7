// Undo and redo, as whole documents. They share what they have in common.
#pragma once

#include <algorithm>
#include <vector>

#include "core/subjects/subject.hpp"

namespace segstep::ui {

class History {
public:
    void remember(Document before) {
        constexpr std::size_t most_segments = 10'000'000;  // in all the scenes that are kept
        const auto segments = static_cast<std::size_t>(subject_of(before)->count_paths_and_segments().segments);
        redo_.clear();
        undo_.push_back(std::move(before));
        if (undo_.size() > std::max<std::size_t>(most_segments / (segments + 1), 2)) undo_.erase(undo_.begin());
    }
    [[nodiscard]] bool can_undo() const { return !undo_.empty(); }
    [[nodiscard]] bool can_redo() const { return !redo_.empty(); }

    // Each takes the present document, and gives the one to go to.
    Document undo(Document now) { return travel(undo_, redo_, std::move(now)); }
    Document redo(Document now) { return travel(redo_, undo_, std::move(now)); }

private:
    static Document travel(std::vector<Document>& from, std::vector<Document>& to, Document now) {
        Document target = std::move(from.back());
        from.pop_back();
        to.push_back(std::move(now));
        return target;
    }

    std::vector<Document> undo_, redo_;
};

}  // namespace segstep::ui

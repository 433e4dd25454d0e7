// Undo and redo, as whole documents. They share what they have in common.
#pragma once

#include <vector>

#include "segstep/document.hpp"

namespace segstep::ui {

class History {
public:
    void remember(Document before);
    [[nodiscard]] bool can_undo() const { return !undo_.empty(); }
    [[nodiscard]] bool can_redo() const { return !redo_.empty(); }

    // Each takes the present document, and gives the one to go to.
    Document undo(Document now) { return travel(undo_, redo_, std::move(now)); }
    Document redo(Document now) { return travel(redo_, undo_, std::move(now)); }

private:
    static Document travel(std::vector<Document>& from, std::vector<Document>& to, Document now);

    std::vector<Document> undo_, redo_;
};

}  // namespace segstep::ui

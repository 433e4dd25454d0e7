// Puts a document's note into words for the window, which has a control where the command line has a flag.
#pragma once

#include <string>

#include "segstep/document.hpp"

namespace segstep::ui {

inline std::string note_for_window(const Document& document) {
    std::string words;
    for (const Remark& remark : document.remarks) {
        words += (words.empty() ? "" : "; ") + remark.fact;
        if (remark.is_about_shape && !remark.advice.empty())
            words.append(" (").append(remark.condition) += "see File > Read again as)";
    }
    return document.remarks.empty() ? document.note : words;
}

}  // namespace segstep::ui

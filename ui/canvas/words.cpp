#include "ui/canvas/words.hpp"

#include <fmt/format.h>

namespace segstep::ui {

std::string verdict_word(const Step& step) {
    return step.verdict == Verdict::right     ? "correct"
           : step.verdict == Verdict::phantom ? "false hit"
                                              : std::string(name(step.verdict));
}

std::string verdict_text(const Step& step) {
    return verdict_word(step) + (step.verdict == Verdict::right ? "" : fmt::format(" ({})", name(step.cause)));
}

std::string note_for_window(const Document& document) {
    std::string words;
    for (const Remark& remark : document.remarks) {
        words += (words.empty() ? "" : "; ") + remark.fact;
        if (remark.is_about_shape && !remark.advice.empty())
            words.append(" (").append(remark.condition) += "see File > Read again as)";
    }
    return document.remarks.empty() ? document.note : words;
}

Colour verdict_tint(const Step& step, const Palette& palette) {
    return step.verdict != Verdict::right ? palette.wrong : step.hit ? palette.hit : palette.muted;
}

}  // namespace segstep::ui

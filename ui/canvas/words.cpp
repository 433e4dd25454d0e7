#include "ui/canvas/words.hpp"
#include "core/judge/verdict.hpp"

#include <fmt/format.h>

namespace segstep::ui {

std::string verdict_word(const Step& step) {
    return std::string(step.verdict == Verdict::right ? "correct" : plain_name(step.verdict));
}

std::string verdict_text(const Step& step) {
    return verdict_word(step) + (step.verdict == Verdict::right ? "" : fmt::format(" ({})", name(step.cause)));
}

std::string title_at(const std::string& file, const Trace& trace, const Cursor& cursor, std::string_view more) {
    return fmt::format("{} - step {}/{} - {} loops - {}segstep", std::filesystem::path(file).filename().string(),
                       cursor.steps_so_far(), trace.size(), trace.loops().size(), more);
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

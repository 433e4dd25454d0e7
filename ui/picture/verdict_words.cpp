#include "ui/picture/verdict_words.hpp"

#include <fmt/format.h>

namespace segstep::ui {

std::string verdict_text(const Step& step) {
    return step.verdict == Verdict::right ? "correct" : fmt::format("{} ({})", name(step.verdict), name(step.cause));
}

std::string verdict_title(const Step& step) {
    const std::string_view sign = step.verdict != Verdict::right ? "◆" : step.hit ? "●" : "○";
    const std::string_view said = step.verdict == Verdict::crashed ? "NO ANSWER" : step.hit ? "HIT" : "NO HIT";
    return fmt::format("{} {} · they {}{} · {}", sign, said, step.relation == Relation::apart ? "are " : "",
                       name(step.relation), verdict_text(step));
}

Colour verdict_tint(const Step& step, const Palette& palette) {
    return step.verdict != Verdict::right ? palette.wrong : step.hit ? palette.hit : palette.muted;
}

}  // namespace segstep::ui

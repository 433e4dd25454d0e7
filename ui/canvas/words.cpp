#include "ui/canvas/words.hpp"
#include "core/judge/verdict.hpp"
#include "core/text/numbers.hpp"

#include <fmt/format.h>

namespace segstep::ui {

std::string verdict_word(const Step& step) {
    return std::string(step.verdict == Verdict::right ? "correct" : plain_name(step.verdict));
}

std::string verdict_text(const Step& step) {
    return verdict_word(step) + (step.verdict == Verdict::right ? "" : fmt::format(" ({})", name(step.cause)));
}

std::string brief_shape_text(const Shape& shape) {
    constexpr std::size_t most_points = 8;
    const std::span<const Point> points = shape.points();
    std::string text(name(shape.kind()));
    for (std::size_t i = 0; i < std::min(points.size(), most_points); ++i)
        text.append(i > 0 && points.size() == 2 ? " to " : " ") += short_text(points[i]);
    if (points.size() > most_points) text += fmt::format(" and {} more", grouped(points.size() - most_points));
    return has_radius(shape.kind()) ? fmt::format("{}, r {}", text, short_text(shape.radius())) : text;
}

std::string method_name_at(const Step& step, const Trace& trace) {
    const bool is_built_in = trace.predicate().askable() != nullptr && step.settings.function == nullptr;
    return is_built_in ? std::string(name(step.settings.method)) : trace.predicate().name();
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

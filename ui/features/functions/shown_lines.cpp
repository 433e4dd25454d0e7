#include "ui/features/functions/shown_lines.hpp"

#include <algorithm>

#include "core/text/escapes.hpp"

namespace segstep::ui {

// A helper is shown in one of its calls: the latest so far, or when the whole run is shown, the one that matters.
// That is the call with the marked line, or else the last one before the next line of the marked line's own call.
std::size_t ShownLines::last_that_matters() const {
    const auto marked = std::ranges::find_if(lines_, [](const RunLine& line) { return !line.mark.empty(); });
    if (playhead_.line() || marked == lines_.end()) return std::min(reached_, lines_.size() - 1);
    const auto next = std::ranges::find_if(marked + 1, lines_.end(),
                                           [&](const RunLine& line) { return line.depth <= marked->depth; });
    return next - lines_.begin() - 1;
}

std::optional<std::uint32_t> ShownLines::call_shown(const RunLine& of_function) const {
    const auto is_of_it = [&](const RunLine& line) {
        return line.function == of_function.function && line.file == of_function.file;
    };
    for (std::size_t index = last_that_matters() + 1; index-- > 0;) {
        if (is_of_it(lines_[index])) return lines_[index].call;
    }
    return playhead_.line() ? std::nullopt : std::optional(std::ranges::find_if(lines_, is_of_it)->call);
}

// Of a line that ran more than once in that call, the latest time so far; or its marked one, when the whole run is
// shown.
std::optional<std::size_t> ShownLines::execution_of(const std::string& file, std::uint32_t number) const {
    const auto is_there = [&](const RunLine& line) { return line.number == number && line.file == file; };
    const auto first = std::ranges::find_if(lines_, is_there);
    const std::optional<std::uint32_t> call = first != lines_.end() ? call_shown(*first) : std::nullopt;
    std::optional<std::size_t> chosen;
    for (std::size_t index = 0; index < lines_.size() && index <= reached_; ++index) {
        if (!is_there(lines_[index]) || (lines_[index].call != call && index != reached_ && lines_[index].mark.empty()))
            continue;
        chosen = index;
        if (!playhead_.line() && !lines_[index].mark.empty()) break;
    }
    return chosen;
}

LineValues values_of(const RunLine& line) {
    const auto add = [](std::string& words, const std::string& more) { words += (words.empty() ? "" : ", ") + more; };
    std::string right, wrong;
    for (const Variable& set : line.values)
        add(set.meaning && (set.meaning->is_wrong || !set.meaning->should_be.empty()) ? wrong : right, set.equation());
    if (right.empty() && wrong.empty() && !line.mark.empty()) right = line.involving;
    if (!line.decision.empty()) right = printable_source(line.decision) + (right.empty() ? "" : "; " + right);
    return {right, wrong};
}

}  // namespace segstep::ui

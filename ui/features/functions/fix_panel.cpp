// The fix as a diff, under the verdict.
#include <fmt/format.h>

#include <algorithm>

#include "core/text/ascii.hpp"
#include "core/text/escapes.hpp"
#include "ui/features/functions/fixes.hpp"
#include "ui/widgets/widgets.hpp"

namespace segstep::ui {
namespace {

// Gives the part of a line that the other lacks, in whole words.
std::string_view changed_part(std::string_view line, std::string_view other) {
    auto start = static_cast<std::size_t>(std::ranges::mismatch(line, other).in1 - line.begin());
    std::size_t end = line.size();
    for (std::size_t at = other.size(); end > start && at > start && line[end - 1] == other[at - 1]; --at) --end;
    const auto is_within_word = [&](std::size_t at) {
        const auto is_letter_part = [](char c) { return is_word_part(c) || static_cast<unsigned char>(c) >= 0x80; };
        return at > 0 && at < line.size() && is_letter_part(line[at - 1]) && is_letter_part(line[at]);
    };
    while (is_within_word(start)) --start;
    while (is_within_word(end)) ++end;
    return line.substr(start, end - start);
}

// The letters of the source are all as wide as each other, so the line is broken and shaded by counting them.
void diff_line(Frame& frame, char sign, std::string_view line, std::string_view other, Colour tint) {
    constexpr std::size_t most_context = 100;  // letters on each side, since a whole file may be on one line
    const std::string_view changed = changed_part(line, other);
    const auto start = static_cast<std::size_t>(changed.data() - line.data());
    std::string_view rest = line.substr(start - std::min(start, most_context));
    rest = rest.substr(0, std::min(start, most_context) + changed.size() + most_context);
    const Px letter = measure(frame, " ", Face::mono);
    const float width = ImGui::GetContentRegionAvail().x;
    const auto columns = static_cast<std::size_t>(std::max(width / letter.x - 2, 8.0F));
    for (bool is_first = true; !rest.empty(); is_first = false) {
        const std::size_t space = rest.size() > columns ? rest.rfind(' ', columns - 1) : std::string_view::npos;
        const std::string_view row = rest.substr(0, space != std::string_view::npos ? space + 1 : columns);
        rest.remove_prefix(row.size());
        const Px corner = px(ImGui::GetCursorScreenPos());
        const auto x_at = [&](const char* place) {
            const std::string_view before = row.substr(0, std::max<std::ptrdiff_t>(place - row.data(), 0));
            return corner.x + 2 * letter.x + measure(frame, printable_source(before), Face::mono).x;
        };
        ImDrawList& list = *ImGui::GetWindowDrawList();
        const float bottom = corner.y + letter.y + ImGui::GetStyle().ItemSpacing.y;
        list.AddRectFilled(vec(corner), {corner.x + width, bottom}, packed(faded(tint, 0.1F)));
        list.AddRectFilled({x_at(changed.data()), corner.y}, {x_at(changed.data() + changed.size()), bottom},
                           packed(faded(tint, 0.35F)));
        text(frame, fmt::format("{} {}", is_first ? sign : ' ', printable_source(row)), {.face = Face::mono});
    }
}

// A statement of several lines is shown as one.
std::string joined_lines(std::string_view lines) {
    std::string joined;
    while (!lines.empty()) joined.append(joined.empty() ? "" : " ").append(trimmed(take_line(lines)));
    return joined;
}

std::string places_of(std::span<const ChangedLines> lines) {
    std::string places;
    for (const std::string* file = nullptr; const ChangedLines& changed : lines) {
        const bool is_new_file = file == nullptr || *file != changed.file;
        places += fmt::format("{}{}{}{}", file != nullptr ? ", " : "", is_new_file ? without_folders(changed.file) : "",
                              is_new_file ? ":" : "", changed.line);
        file = &changed.file;
    }
    return places;
}

}  // namespace

void fix_panel(Frame& frame, const FixSearch* search, bool with_lines) {
    const Palette& palette = frame.palette;
    if (search == nullptr) return paragraph(frame, "Looking for a small fix...", {palette.muted});
    if (!search->fix) return card(frame, palette.muted, "No small fix", search->words);
    ImGui::Dummy({0, 2 * frame.unit});
    side_by_side(frame, [&] {
        text(frame, "The fix", {palette.hit, Face::bold});
        text(frame, places_of(search->lines), {palette.muted});
        start_group(frame);
        command_button(frame, "Preview the fix", "Preview");
        command_button(frame, "Apply the fix", "Apply");
    });
    ImGui::Dummy({0, frame.unit});
    for (const ChangedLines& changed : std::span(search->lines).first(with_lines ? search->lines.size() : 0)) {
        const std::string before = joined_lines(changed.before), after = joined_lines(changed.after);
        diff_line(frame, '-', before, after, palette.wrong);
        diff_line(frame, '+', after, before, palette.hit);
    }
    paragraph(frame, search->words, {palette.muted});
    ImGui::Dummy({0, 3 * frame.unit});
}

void applied_fix_panel(Frame& frame, const Patch& patch) {
    ImGui::Dummy({0, 2 * frame.unit});
    side_by_side(frame, [&] {
        text(frame, "Mended", {frame.palette.hit, Face::bold});
        text(frame, places_of(patch.lines()), {frame.palette.muted});
        start_group(frame);
        command_button(frame, "Undo the fix");
        command_button(frame, "Take the fix back", "Undo the fix");
    });
    ImGui::Dummy({0, 3 * frame.unit});
}

}  // namespace segstep::ui

// Filters and sorts the rows of a list.
#include <algorithm>
#include <cmath>
#include <iterator>
#include <sstream>

#include "core/text/ascii.hpp"
#include "core/text/numbers.hpp"
#include "ui/widgets/list.hpp"

namespace segstep::ui {
namespace {

constexpr std::uint64_t most_rows_read = 100'000;  // it happens within one frame

std::vector<std::uint64_t> rows_with(const List& list, const std::string& filter) {
    std::istringstream stream(lowered(filter));
    const std::vector<std::string> words{std::istream_iterator<std::string>(stream), {}};
    std::vector<std::uint64_t> passing;
    for (std::uint64_t row = 0; row < std::min(list.size, most_rows_read); ++row) {
        std::string all;
        for (const Cell& cell : list.row(row).cells) all += lowered(cell.text) + ' ';
        if (std::ranges::all_of(words, [&](const std::string& word) { return all.find(word) != all.npos; }))
            passing.push_back(row);
    }
    return passing;
}

// Numbers by value, and text with its numbers padded, so that "part 9" comes before "part 10".
std::pair<double, std::string> sort_key(std::string cell) {
    std::string digits = cell;
    std::erase(digits, ',');
    if (const auto number = parse_number(digits); number && !std::isnan(*number)) return {*number, ""};
    cell = lowered(cell);
    for (std::size_t at = 0; (at = cell.find_first_of("0123456789", at)) != std::string::npos;) {
        const std::size_t length = std::min(cell.find_first_not_of("0123456789", at), cell.size()) - at;
        cell.insert(at, 10 - std::min<std::size_t>(length, 10), '0');
        at += std::max<std::size_t>(length, 10);
    }
    return {infinity, cell.empty() ? "\xFF" : cell};
}

void sort_rows(std::vector<std::uint64_t>& rows, const List& list, std::size_t column, bool descending) {
    std::vector<std::pair<std::pair<double, std::string>, std::uint64_t>> keyed(rows.size());
    std::ranges::transform(rows, keyed.begin(), [&](std::uint64_t row) {
        return std::pair(sort_key(list.row(row).cells[column].text), row);
    });
    std::ranges::sort(keyed);
    if (descending) std::ranges::reverse(keyed);
    std::ranges::transform(keyed, rows.begin(), [](const auto& each) { return each.second; });
}

}  // namespace

std::optional<std::string> filter_box(Frame& frame, const std::string& current, const std::string& count,
                                      std::string_view help, const char* hint) {
    const float count_width = std::ceil(measure(frame, count).x) + 8 * frame.unit;
    const float left = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x - ImGui::GetItemRectMax().x;
    const float width = std::clamp(left - count_width - 24 * frame.unit, 100 * frame.unit, 240 * frame.unit);
    align_right(width + count_width);
    ImGui::AlignTextToFramePadding();
    text(frame, count, {frame.palette.muted});
    ImGui::SameLine();
    return field(frame, "filter", current, width - 1, help, hint);
}

std::optional<std::uint64_t> show_filtered(Frame& frame, const List& list) {
    ListMemory& memory = frame.memory.lists[list.id];
    if (memory.sorted_by >= list.columns.size()) memory.sorted_by.reset();
    const bool filtered = !memory.filter.empty() || memory.sorted_by;
    const bool sorted_anew = memory.sorted_by != std::get<1>(memory.filtered_for) ||
                             memory.descending != std::get<bool>(memory.filtered_for);
    if (const std::tuple now(memory.filter, memory.sorted_by, memory.descending, &frame.workspace.trace(), list.size);
        now != memory.filtered_for && filtered) {
        memory.passing = rows_with(list, memory.filter);
        if (memory.sorted_by) sort_rows(memory.passing, list, *memory.sorted_by, memory.descending);
        memory.filtered_for = now;
    }
    const std::string count = !filtered
                                  ? ""
                                  : counted(memory.passing.size(), "row") +
                                        (list.size > most_rows_read ? " of the first " + grouped(most_rows_read) : "");
    if (const auto typed =
            filter_box(frame, memory.filter, count, "Show only the rows that hold these words", "Filter by words"))
        memory.filter = *typed;
    List part = list;
    part.sortable = true;
    if (!filtered) return show_list(frame, part);

    part.size = memory.passing.size();
    part.row = [&](std::uint64_t row) { return list.row(memory.passing[row]); };
    part.if_empty = "No row matches.";
    const auto current = std::ranges::find(memory.passing, list.current);
    part.current =
        current != memory.passing.end() ? std::optional<std::uint64_t>(current - memory.passing.begin()) : std::nullopt;
    if (sorted_anew) memory.followed = part.current;  // so that the table stays at its top
    const auto row = show_list(frame, part);
    return row ? std::optional(memory.passing[*row]) : std::nullopt;
}

}  // namespace segstep::ui
